#include "addend/kakuro/generate/draft.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <utility>

namespace addend::kakuro {
namespace {

constexpr int tries_to_mend_a_sum = 100;
// What counts against a change that makes up for another. Luck lets the worse ones be tried too.
constexpr int cost_of_falling_short = 4;
constexpr int cost_of_upsetting_a_sum = 2;
constexpr int luck = 4;

}  // namespace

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
// the across run. So any layout can be filled, with no search, unless a pinned digit is on the
// path.
bool Draft::make_room(CellIndex cell) {
  const auto [row, column] = runs_.through(cell);
  const Digit a = (Digits::all() - used_[row]).lowest();
  const Digit b = (Digits::all() - used_[column]).lowest();
  std::vector<std::pair<CellIndex, Digit>> path;
  RunIndex run = column;
  for (Digit sought = a; used_[run].has(sought); sought = a + b - sought) {
    auto holder = runs_[run].begin();
    while (digits_[*holder] != sought) ++holder;
    if (pinned(*holder)) return false;
    path.emplace_back(*holder, a + b - sought);
    run = runs_.crossing(runs_[run], *holder);
  }
  for (const auto& [step, digit] : path) lift(step);
  for (const auto& [step, digit] : path) put(step, digit);
  return true;
}

RunIndex Draft::fill_up(Digits palette, Random& random) {
  for (const CellIndex cell : whites_) {
    if (digits_[cell] != 0) continue;
    if (!unused(cell).meets(palette) && !make_room(cell) && unused(cell).empty())
      return runs_.through(cell)[across];
    const Digits choice = unused(cell) & palette;
    put(cell, choice.empty() ? unused(cell).lowest() : pick_digit(choice, random));
  }
  for (int run = 1; run < runs_.limit(); ++run) runs_[run].set_sum(used_[run].sum());
  return 0;
}

RunIndex Draft::start(const Puzzle& layout, const Fill& digits, Random& random, int max_sum) {
  layout_ = layout;
  runs_.read(layout_);
  whites_ = layout_.white_cells();
  digits_.assign(layout_.cells.size(), 0);
  pinned_ = digits_;
  used_.assign(runs_.limit(), {});
  max_sum_ = max_sum;
  fixed_sums_.resize(runs_.limit());
  for (int run = 0; run < runs_.limit(); ++run) fixed_sums_[run] = runs_[run].sum;
  for (const CellIndex cell : whites_) {
    pinned_[cell] = std::exchange(layout_.cells[cell].given, 0);
    if (pinned(cell)) put(cell, pinned_[cell]);
  }
  has_limits_ = max_sum < highest_sum || std::ranges::any_of(pinned_, std::identity{}) ||
                std::ranges::any_of(fixed_sums_, std::identity{});
  if (!digits.empty())
    for (const CellIndex cell : whites_)
      if (!pinned(cell) && unused(cell).has(digits[cell])) put(cell, digits[cell]);

  // No run of these digits alone is over the limit.
  Digits palette = Digits::all();
  while (palette.sum() > max_sum) palette -= Digits::only(palette.highest());
  if (const RunIndex stuck = fill_up(palette, random); stuck != 0 || !has_limits_) return stuck;
  for (RunIndex run = 1; run < runs_.limit(); ++run)
    for (int tries = 0; excess(run) != 0; ++tries) {
      if (tries == tries_to_mend_a_sum) return run;
      if (Edit edit; !make_up(run, edit, random) || !balance(edit, random)) apply(edit);
    }
  return 0;
}

// How far the run's sum is above what it may be; negative if it is below.
int Draft::excess(RunIndex run) const {
  const int sum = used_[run].sum();
  return fixed_sums_[run] != 0 ? sum - fixed_sums_[run] : std::max(sum - max_sum_, 0);
}

// Changes one more cell of the run to bring its sum nearer, and adds it to an edit that has been
// applied. Best is a change that settles the sum, and leaves the crossing run content too.
bool Draft::make_up(RunIndex run, Edit& applied, Random& random) {
  const int over = excess(run);
  Edit best;
  int least_cost = INT_MAX;
  for (const CellIndex cell : runs_[run]) {
    if (pinned(cell) || std::ranges::contains(std::span(applied.cells).first(applied.count), cell))
      continue;
    const RunIndex crossing = runs_.crossing(runs_[run], cell);
    for (const Digit digit : unused(cell)) {
      const int fall = digits_[cell] - digit;
      const int left = fixed_sums_[run] != 0 ? std::abs(over - fall) : std::max(over - fall, 0);
      if (left >= std::abs(over)) continue;
      const bool upsets = fixed_sums_[crossing] != 0 && excess(crossing) != fall;
      const int cost = (left > 0 ? cost_of_falling_short : 0) +
                       (upsets ? cost_of_upsetting_a_sum : 0) + random.below(luck);
      if (cost < least_cost) best = {.cells = {cell}, .digits = {digit}, .count = 1};
      least_cost = std::min(least_cost, cost);
    }
  }
  if (best.count == 0 || applied.count == most_cells_edited) return false;
  apply(best);
  applied.cells[applied.count] = best.cells[0];
  applied.digits[applied.count++] = best.digits[0];
  return true;
}

// Passes a change on from run to run, until one may take it or it comes round to cancel itself.
bool Draft::balance(Edit& applied, Random& random) {
  for (int place = 0; place < applied.count; ++place)
    for (const RunIndex run : runs_.through(applied.cells[place]))
      while (excess(run) != 0)
        if (!make_up(run, applied, random)) return false;
  return true;
}

Draft::Edit Draft::plan(CellIndex cell, Digit digit, Random& random) {
  Edit edit{.cells = {cell}, .digits = {digit}, .count = 1};
  const Digit old = digits_[cell];
  if (pinned(cell) || digit == old) return {};
  for (const RunIndex run : runs_.through(cell)) {
    if (!used_[run].has(digit)) continue;
    auto holder = runs_[run].begin();
    while (digits_[*holder] != digit) ++holder;
    if (pinned(*holder) || used_[runs_.crossing(runs_[run], *holder)].has(old)) return {};
    edit.cells[edit.count] = *holder;
    edit.digits[edit.count++] = old;
  }
  if (!has_limits_) return edit;
  apply(edit);
  const bool balances = balance(edit, random);
  apply(edit);
  return balances ? edit : Edit{};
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
