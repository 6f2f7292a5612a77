#include "addend/trails/catalogue.hpp"

#include <algorithm>
#include <climits>
#include <utility>

#include "addend/core/dispatch.hpp"

namespace addend::trails {
namespace {

// Walks every path whose sum stays within the target, on a copy of the board with a frame.
struct Walker {
  static constexpr int stride = longest_side + 1;
  static constexpr std::uint8_t blocked = 100;  // Over any target.

  std::array<std::uint8_t, stride*(longest_side + 2)> digits;
  std::array<std::uint8_t, stride*(longest_side + 2)> cell_at;
  int min_length;
  int start = 0;
  Cells path;
  std::vector<Cells>& lines;
  CellsMap& indexes;
  Work steps_left;

  void record(int last) {
    const Cells line = path | Cells::only(cell_at[last]);
    if (indexes.insert(line, std::ssize(lines))) lines.push_back(line);
    if (std::ssize(lines) > most_lines) steps_left = -1;
  }

  // `left` is what the line still needs after the cell `at`.
  void walk(int at, int left, int length) {
    if (--steps_left < 0) return;
    constexpr std::array sides{1, stride, -1, -stride};
    unsigned going_on = 0;
    unsigned ending = 0;
    for (int side = 0; side < 4; ++side) {
      going_on |= unsigned{digits[at + sides[side]] < left} << side;
      // Each path is met from both its ends.
      ending |= (unsigned{digits[at + sides[side]] == left} & unsigned{at + sides[side] > start})
                << side;
    }
    if ((going_on | ending) == 0) return;
    const std::uint8_t digit = std::exchange(digits[at], blocked);
    path.add(cell_at[at]);
    for (ending *= length + 1 >= min_length ? 1 : 0; ending != 0; ending &= ending - 1)
      record(at + sides[std::countr_zero(ending)]);
    for (; going_on != 0; going_on &= going_on - 1) {
      const int next = at + sides[std::countr_zero(going_on)];
      walk(next, left - digits[next], length + 1);
    }
    path.remove(cell_at[at]);
    digits[at] = digit;
  }

  void walk_from_each_cell(int target) {
    for (; start < std::ssize(digits); ++start) {
      if (digits[start] < target) walk(start, target - digits[start], 1);
      if (digits[start] == target && min_length == 1) record(start);
    }
  }
};

}  // namespace

bool Catalogue::list(const Board& board, Cells free, Budget& budget) {
  board_ = &board;
  geometry_ = Geometry(board.size);
  free_ = free;
  lines_.clear();
  indexes_.clear();
  Walker walker{.min_length = board.rules.min_length,
                .lines = lines_,
                .indexes = indexes_,
                .steps_left = budget.left()};
  walker.digits.fill(Walker::blocked);
  free.for_each([&](CellIndex cell) {
    const int at = ((board.size.spot(cell).row + 1) * Walker::stride) + board.size.spot(cell).col;
    walker.digits[at] = board.digits[cell];
    walker.cell_at[at] = cell;
  });
  walker.walk_from_each_cell(board.rules.target);
  budget.spend(budget.left() - walker.steps_left);
  if (budget.spent()) return false;
  index_cells();
  return true;
}

void Catalogue::index_cells() {
  all_.assign(lines_.size() / 64, ~std::uint64_t{0});
  all_.push_back((std::uint64_t{1} << (lines_.size() % 64)) - 1);
  through_.assign(all_.size() * board_->size.cells(), 0);
  for (std::size_t line = 0; line < lines_.size(); ++line)
    lines_[line].for_each([&](CellIndex cell) {
      through_[(cell * all_.size()) + (line / 64)] |= std::uint64_t{1} << (line % 64);
    });
  for (int cell = 0; cell < board_->size.cells(); ++cell) {
    Reach reach{0, static_cast<std::uint32_t>(all_.size())};
    // Trimming a few words would cost more in uneven loops than it saves.
    const std::uint64_t* through = &through_[cell * all_.size()];
    while (all_.size() > 8 && reach.first < reach.end && through[reach.first] == 0) ++reach.first;
    while (all_.size() > 8 && reach.first < reach.end && through[reach.end - 1] == 0) --reach.end;
    reach_[cell] = reach;
  }
}

int Catalogue::count_through(CellIndex cell, const LineSet& lines) const {
  int count = 0;
  for_each_word(cell, [&](std::size_t word, std::uint64_t bits) {
    count += std::popcount(lines[word] & bits);
  });
  return count;
}

ADDEND_HOT Catalogue::Crowd Catalogue::least_crowded(Cells cells, const LineSet& lines) const {
  int least = INT_MAX;
  cells.for_each(
      [&](CellIndex cell) { least = std::min(least, (count_through(cell, lines) << 8) | cell); });
  return {least >> 8, static_cast<CellIndex>(least & 0xff)};
}

ADDEND_HOT void Catalogue::by_crowding(Cells cells, const LineSet& lines, int most,
                                       std::vector<Crowd>& crowds) const {
  crowds.clear();
  cells.for_each([&](CellIndex cell) {
    if (const int count = count_through(cell, lines); count <= most)
      crowds.push_back({count, cell});
  });
  std::ranges::sort(crowds);
}

}  // namespace addend::trails
