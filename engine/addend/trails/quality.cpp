#include "addend/trails/quality.hpp"

#include <algorithm>
#include <string>

#include "addend/core/lists.hpp"

namespace addend::trails {
namespace {

int percent(std::size_t part, std::size_t whole) {
  return whole == 0 ? 0 : static_cast<int>(((200 * part) + whole) / (2 * whole));
}

// Its turns, as l, r and s for straight on, in the least of the four ways of reading them.
std::string shape_of(Size size, const Line& line) {
  std::string turns;
  for (std::size_t place = 2; place < line.size(); ++place) {
    const Spot from = size.spot(line[place - 2]);
    const Spot by = size.spot(line[place - 1]);
    const Spot to = size.spot(line[place]);
    turns += "lsr"[1 + ((by.col - from.col) * (to.row - by.row)) -
                   ((by.row - from.row) * (to.col - by.col))];
  }
  std::string flipped = turns;
  for (char& turn : flipped) turn = turn == 's' ? turn : static_cast<char>('l' + 'r' - turn);
  return std::min({turns, flipped, std::string(turns.rbegin(), turns.rend()),
                   std::string(flipped.rbegin(), flipped.rend())});
}

}  // namespace

Quality quality_of(const Board& board, std::span<const Line> answer) {
  std::vector<std::string> shapes;
  std::vector<std::size_t> lengths;
  std::size_t inner = 0;
  std::size_t straight = 0;
  std::size_t steps = 0;
  std::size_t horizontal = 0;
  for (const Line& line : answer) {
    const std::string& shape = shapes.emplace_back(shape_of(board.size, line));
    lengths.push_back(line.size());
    inner += shape.size();
    straight += std::ranges::count(shape, 's');
    for (std::size_t place = 1; place < line.size(); ++place, ++steps)
      horizontal +=
          board.size.spot(line[place]).row == board.size.spot(line[place - 1]).row ? 1 : 0;
  }

  std::array<std::size_t, 10> uses{};
  std::size_t pairs = 0;
  std::size_t twins = 0;
  board.cells().for_each([&](CellIndex cell) {
    ++uses[board.digits[cell]];
    const auto [row, col] = board.size.spot(cell);
    for (const Spot next : {Spot{row, col + 1}, Spot{row + 1, col}}) {
      const int digit = board.size.holds(next) ? board.digits[board.size.index(next)] : 0;
      pairs += digit != 0 ? 1 : 0;
      twins += digit == board.digits[cell] ? 1 : 0;
    }
  });
  return {.turns = percent(inner - straight, inner),
          .horizontal = percent(horizontal, steps),
          .shapes = percent(sorted_once(shapes).size(), answer.size()),
          .lengths = static_cast<int>(sorted_once(lengths).size()),
          .top_digit = percent(std::ranges::max(uses), board.cells().count()),
          .twins = percent(twins, pairs)};
}

}  // namespace addend::trails
