#include "addend/kakuro/generate/draft.hpp"

#include <utility>

namespace addend::kakuro {

void Draft::lift(CellIndex cell) {
  const Digit digit = std::exchange(digits_[cell], 0);
  for (const RunIndex run : runs_.through(cell)) used_[run] -= Digits::only(digit);
}

void Draft::put(CellIndex cell, Digit digit) {
  digits_[cell] = digit;
  set_given(cell, layout_.cells[cell].given != 0);
  for (const RunIndex run : runs_.through(cell)) used_[run] |= Digits::only(digit);
}

// The across run lacks some digit a and the down run some digit b. Exchanging a and b along the
// path that leaves the down run by its a frees a in both; by Kőnig's argument the path cannot reach
// the across run. So any layout can be filled, with no search.
void Draft::make_room(CellIndex cell) {
  const auto [row, column] = runs_.through(cell);
  const Digit a = (Digits::all() - used_[row]).lowest();
  const Digit b = (Digits::all() - used_[column]).lowest();
  std::vector<std::pair<CellIndex, Digit>> path;
  RunIndex run = column;
  for (Digit sought = a; used_[run].has(sought); sought = a + b - sought) {
    auto holder = runs_[run].begin();
    while (digits_[*holder] != sought) ++holder;
    path.emplace_back(*holder, a + b - sought);
    run = runs_.crossing(runs_[run], *holder);
  }
  for (const auto& [step, digit] : path) lift(step);
  for (const auto& [step, digit] : path) put(step, digit);
}

void Draft::start(const Puzzle& layout, const Fill& digits, Random& random) {
  layout_ = layout;
  runs_.read(layout_);
  whites_ = layout_.white_cells();
  digits_.assign(layout_.cells.size(), 0);
  used_.assign(runs_.limit(), {});
  if (!digits.empty())
    for (const CellIndex cell : whites_)
      if (unused(cell).has(digits[cell])) put(cell, digits[cell]);
  for (const CellIndex cell : whites_) {
    if (digits_[cell] != 0) continue;
    if (unused(cell).empty()) make_room(cell);
    put(cell, pick_digit(unused(cell), random));
  }
  for (int run = 1; run < runs_.limit(); ++run) runs_[run].set_sum(used_[run].sum());
}

Draft::Edit Draft::plan(CellIndex cell, Digit digit) const {
  Edit edit{.cells = {cell}, .digits = {digit}, .count = 1};
  const Digit old = digits_[cell];
  for (const RunIndex run : runs_.through(cell)) {
    if (!used_[run].has(digit)) continue;
    auto holder = runs_[run].begin();
    while (digits_[*holder] != digit) ++holder;
    if (used_[runs_.crossing(runs_[run], *holder)].has(old)) return {};
    edit.cells[edit.count] = *holder;
    edit.digits[edit.count++] = old;
  }
  return edit;
}

void Draft::apply(Edit& edit) {
  const auto fresh = edit.digits;
  for (int place = 0; place < edit.count; ++place) {
    edit.digits[place] = digits_[edit.cells[place]];
    lift(edit.cells[place]);
  }
  for (int place = 0; place < edit.count; ++place) put(edit.cells[place], fresh[place]);
  for (int place = 0; place < edit.count; ++place)
    for (const RunIndex run : runs_.through(edit.cells[place]))
      runs_[run].set_sum(used_[run].sum());
}

}  // namespace addend::kakuro
