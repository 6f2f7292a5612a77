#include "addend/kakuro/reason/position.hpp"

#include <algorithm>

#include "addend/core/dispatch.hpp"
#include "addend/kakuro/arrangements.hpp"
#include "addend/kakuro/reason/filter_marks.hpp"

namespace addend::kakuro {

Sets Remainder::sets() const {
  Sets found;
  for (const Digits set : digit_sets(open, has_sum ? left : 0)) {
    found.sets[found.count] = set;
    found.count += set.meets(placed) ? 0 : 1;
  }
  return found;
}

void Remainder::count_sets() {
  const Sets all = sets();
  set_count = all.count;
  possible = has_sum ? all.possible() : Digits::all() - placed;
}

std::vector<CellIndex> RunView::cells_at(unsigned some) const {
  std::vector<CellIndex> found;
  for (; some != 0; some &= some - 1) found.push_back(cells[std::countr_zero(some)]);
  return found;
}

void RunView::fill(int place, Digit digit) {
  std::shift_left(cells.begin() + place, cells.end(), 1);
  std::shift_left(marks.begin() + place, marks.end(), 1);
  --open;
  left = static_cast<std::int16_t>(left - digit);
  placed |= Digits::only(digit);
  count_sets();
}

ADDEND_HOT bool RunView::filter() {
  return filter_marks(
      *this, [&](int place) { return marks[place]; },
      [&](int place, Digits left) { marks[place] = left; });
}

bool RunView::keep_arrangeable() {
  return open <= 3 ? filter() : kakuro::keep_arrangeable({marks.data(), open}, has_sum ? left : 0);
}

Position::Position(const Puzzle& puzzle, const Fill& digits)
    : runs_(puzzle),
      digits_(puzzle.cells.size()),
      remainders_(runs_.limit()),
      plain_(puzzle.cells.size()) {
  for (std::size_t cell = 0; cell < digits_.size(); ++cell) {
    const Digit given = puzzle.cells[cell].given;
    digits_[cell] = given != 0 || digits.empty() ? given : digits[cell];
  }
  changed_.reserve(8 * remainders_.size());
  for (int run = 1; run < runs_.limit(); ++run) take_stock(run);
  for (int cell = 0; cell < puzzle.size.cells(); ++cell) {
    if (!open(cell)) continue;
    ++open_count_;
    const auto [row, column] = runs_.through(cell);
    plain_[cell] = remainders_[row].possible & remainders_[column].possible;
  }
  marks_ = plain_;
}

void Position::take_stock(RunIndex index) {
  const Run& run = runs_[index];
  Remainder rest{.left = run.sum, .has_sum = run.sum != 0};
  for (const CellIndex cell : run) {
    rest.placed |= Digits::only(digits_[cell]);
    rest.left -= digits_[cell];
    rest.open += digits_[cell] == 0 ? 1 : 0;
  }
  rest.count_sets();
  remainders_[index] = rest;
  changed_.push_back(index);
}

RunView Position::view(RunIndex run) const {
  RunView view{remainders_[run]};
  int place = 0;
  for (const CellIndex cell : runs_[run]) {
    view.cells[place] = cell;
    view.marks[place] = marks_[cell];
    place += digits_[cell] == 0 ? 1 : 0;
  }
  return view;
}

std::vector<RunIndex> Position::open_runs() const {
  std::vector<RunIndex> open;
  for (RunIndex run = 1; run < runs_.limit(); ++run)
    if (remainders_[run].open > 0) open.push_back(run);
  return open;
}

void Position::place(CellIndex cell, Digit digit) {
  digits_[cell] = digit;
  --open_count_;
  plain_[cell] = marks_[cell] = {};
  for (const RunIndex run : runs_.through(cell)) {
    take_stock(run);
    const Digits possible = remainders_[run].possible;
    for (const CellIndex other : runs_[run]) {
      if (plain_[other].within(possible)) continue;
      plain_[other] &= possible;
      marks_[other] &= possible;
      changed_.push_back(runs_.crossing(runs_[run], other));
    }
  }
}

void Position::cross_out(Mark mark) {
  marks_[mark.cell] -= mark.digits;
  for (const RunIndex run : runs_.through(mark.cell)) changed_.push_back(run);
}

}  // namespace addend::kakuro
