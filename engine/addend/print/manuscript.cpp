#include "addend/print/manuscript.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addend/any_answer.hpp"
#include "addend/kakuro/reason/grade.hpp"
#include "addend/trails/reason/grade.hpp"

namespace addend::print {
namespace {

// The least, over the eight ways to turn and flip them, of the digits without their empty edges.
std::string likeness(Size size, const std::vector<std::uint8_t>& digits) {
  Spot first{size.rows, size.cols};
  Spot last;
  for (int cell = 0; cell < size.cells(); ++cell)
    if (const auto [row, col] = size.spot(cell); digits[cell] != 0) {
      first = {std::min(first.row, row), std::min(first.col, col)};
      last = {std::max(last.row, row), std::max(last.col, col)};
    }
  const Size used{last.row - first.row + 1, last.col - first.col + 1};
  std::string least;
  for (int way = 0; way < 8; ++way) {
    const Size turned = way < 4 ? used : Size{used.cols, used.rows};
    std::string text(1, static_cast<char>(turned.rows));
    for (int down = 0; down < turned.rows; ++down)
      for (int along = 0; along < turned.cols; ++along) {
        const auto [row, col] = way < 4 ? Spot{down, along} : Spot{along, down};
        text +=
            static_cast<char>(digits[size.index({way % 2 == 0 ? first.row + row : last.row - row,
                                                 way % 4 < 2 ? first.col + col : last.col - col})]);
      }
    if (way == 0 || text < least) least = std::move(text);
  }
  return least;
}

// A Kakuro's answer gives its sums.
std::string likeness(const kakuro::Attempt& answered) {
  return likeness(answered.puzzle.size, answered.entries) + 'k';
}

std::string likeness(const trails::Attempt& answered) {
  return likeness(answered.board.size, answered.board.digits) +
         fmt::format("t{}", answered.board.rules.target);
}

}  // namespace

Result<Item> prove(const AnyAttempt& attempt, Work budget) {
  auto answered = with_answer(attempt, budget);
  const auto level = answered.and_then([&](const AnyAttempt& any) {
    return std::visit(
        [&](const auto& one) {
          return grade(puzzle_of(one), budget).map([](const auto& found) { return found.level; });
        },
        any);
  });
  if (!level) return fail(level.error());
  return Item{std::move(*answered), *level};
}

Result<void> Manuscript::add(Item item) {
  const auto [earlier, is_new] = seen_.try_emplace(
      std::visit([](const auto& one) { return likeness(one); }, item.answered), items_.size());
  if (!is_new)
    return fail(ErrorCode::duplicate,
                fmt::format("{}: This puzzle is a duplicate of {}, perhaps turned or flipped.",
                            item.name, items_[earlier->second].name));
  items_.push_back(std::move(item));
  return {};
}

}  // namespace addend::print
