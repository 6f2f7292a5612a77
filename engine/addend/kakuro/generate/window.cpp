#include "addend/kakuro/generate/window.hpp"

#include <algorithm>
#include <cstdlib>

#include "addend/kakuro/generate/doubt.hpp"

namespace addend::kakuro {
namespace {

// In rows and columns from the centre. A wider window is truer to the whole grid, and slower.
constexpr int window_reach = 7;
constexpr int most_cells_in_one_window = 150;  // A grid this small is judged whole.
constexpr int edits_tried_in_a_window = 40;    // Then another window is likelier to give.
// A proof that takes more than this counts as failed, as another edit is cheaper.
constexpr int dead_ends_in_a_window = 400;

}  // namespace

void Window::start(Draft& draft, Budget& budget) {
  draft_ = &draft;
  candidates_.start(draft.runs(), draft.layout());
  candidates_.settle(budget);
  search_.start(draft.runs());
}

void Window::move_to(CellIndex centre, int reach) {
  const Size size = draft_->runs().size();
  const auto whites_within = [&](int distance, std::vector<CellIndex>& cells) {
    cells.clear();
    for_each_near(size, size.spot(centre), std::min(distance, std::max(size.rows, size.cols)),
                  [&](CellIndex cell) {
                    if (draft_->runs().white(cell)) cells.push_back(cell);
                  });
  };
  whites_within(reach, core_);
  whites_within(size.cells() <= most_cells_in_one_window ? longest_side : window_reach, cells_);
  candidates_.keep();
  for (const CellIndex cell : draft_->whites())
    candidates_.set(cell, Digits::only(draft_->digits()[cell]));
}

int Window::doubt_left_by(Strength strength, Budget& budget) {
  candidates_.keep();
  for (const CellIndex cell : cells_) candidates_.set_and_wake(cell, draft_->possible(cell));
  candidates_.settle(budget, strength);
  candidates_.keep();
  open_.clear();
  int total = 0;
  for (const CellIndex cell : cells_) {
    total += doubt(candidates_[cell]);
    if (candidates_[cell].several()) open_.push_back(cell);
  }
  return total;
}

// The window had one answer before the edit, so a second must differ within the edited cells' runs.
// Each of their cells in turn is denied its digit, and then given it.
bool Window::keeps_one_answer(std::span<const CellIndex> edited, Budget& budget) {
  const Runs& runs = draft_->runs();
  for (const CellIndex changed : edited)
    for (const RunIndex run : runs.through(changed))
      for (const CellIndex cell : runs[run]) {
        if (!candidates_[cell].several()) continue;
        const Digits own = Digits::only(draft_->digits()[cell]);
        const Candidates::Mark mark = candidates_.mark();
        candidates_.set_and_wake(cell, candidates_[cell] - own);
        if (candidates_.settle(budget)) {
          search_.prefer(draft_->digits(), open_);
          const auto [answers, gave_up] = search_.run(
              candidates_, open_, {.answers = 1, .dead_ends = dead_ends_in_a_window}, budget);
          if (answers > 0 || gave_up) return false;
        }
        candidates_.undo(mark);
        candidates_.set_and_wake(cell, own);
        candidates_.settle(budget);
      }
  return true;
}

// Whether what the last filter left open gives way to the level itself, as far as is quick to tell.
bool Window::can_be_finished(const Aim& aim, std::span<const CellIndex> edited, Budget& budget) {
  if (open_.empty()) return true;
  if (const Strength strength = aim.finishes.value_or(Strength::full); strength != aim.stalls) {
    for (const CellIndex cell : open_) candidates_.set_and_wake(cell, candidates_[cell]);
    candidates_.settle(budget, strength);
  }
  if (!aim.finishes) return keeps_one_answer(edited, budget);
  return std::ranges::none_of(open_, [&](CellIndex cell) { return candidates_[cell].several(); });
}

void Window::shift(CellIndex centre, const Aim& aim, std::vector<Draft::Edit>& edits,
                   Random& random, Budget& budget) {
  move_to(centre, aim.reach);
  const auto height = [&] { return (aim.gain < 0 ? -1 : 1) * doubt_left_by(aim.stalls, budget); };
  int reached = height();
  const int goal = reached + std::abs(aim.gain);
  for (int tries = 0; tries < edits_tried_in_a_window && reached < goal; ++tries) {
    const CellIndex cell = random.pick(core_);
    const Digit digit = pick_digit(Digits::all() - Digits::only(draft_->digits()[cell]), random);
    auto edit = draft_->plan(cell, digit, random);
    const auto edited = std::span(edit.cells).first(edit.count);
    if (edited.empty() || !std::ranges::all_of(edited, [&](CellIndex one) {
          return std::ranges::binary_search(cells_, one);
        }))
      continue;
    draft_->apply(edit);
    const int now = height();
    const bool is_a_slog = now > reached && now > aim.ceiling;
    if (!is_a_slog && now >= reached - random.tolerance(aim.heat) &&
        can_be_finished(aim, edited, budget)) {
      reached = now;
      edits.push_back(edit);
    } else {
      draft_->apply(edit);
    }
  }
}

}  // namespace addend::kakuro
