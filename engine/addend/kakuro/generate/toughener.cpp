#include "addend/kakuro/generate/toughener.hpp"

#include <algorithm>

#include "addend/kakuro/generate/doubt.hpp"

namespace addend::kakuro {
namespace {

// What a climb to each level aims for. Doubt is in tenths of a bit: two candidates make 10.
struct Aim {
  Strength stalls;  // The filter whose doubt the climb raises. The full one is about hard.
  // What must still finish the window. Above hard no filter does, so a search proves one answer.
  std::optional<Strength> finishes;
  int gain;  // The doubt to add to a window. More overshoots the level; less falls short of it.
  int heat;  // The loss of doubt that is taken half the time, to get out of a dead end.
};

constexpr Aim aim_for(Level level) {
  using enum Strength;
  if (level == Level::medium) return {.stalls = easy, .finishes = medium, .gain = 1, .heat = 1};
  if (level == Level::hard) return {.stalls = medium, .finishes = full, .gain = 30, .heat = 1};
  if (level == Level::expert) return {.stalls = full, .gain = 30, .heat = 1};
  // Long chains come with large stalls, which take some wandering to reach.
  return {.stalls = full, .gain = 400, .heat = 60};
}

// In rows and columns from the centre. Digits change in the core, and are judged in the window,
// which is truer to the whole grid the wider it is, and slower.
constexpr int core_reach = 5;
constexpr int window_reach = 7;
constexpr int most_cells_in_one_window = 150;  // A grid this small is judged whole.
constexpr int edits_tried_in_a_window = 70;    // Then another window is likelier to give.

// A proof that takes more than this counts as failed, as another edit is cheaper.
constexpr int dead_ends_in_a_window = 100;
constexpr Work solving_for_each_cell = 100;

// Rounds without a gain before the draft is dropped.
constexpr int least_patience = 8;
constexpr int patience_for_each_step = 4;
// Hardly anything overshoots master, so there one grade can serve many windows.
constexpr int missing_steps_for_a_further_window = 3;

}  // namespace

void Toughener::choose_window(Random& random) {
  const Size size = draft_->runs().size();
  const Spot centre = size.spot(random.pick(draft_->whites()));
  const auto whites_near = [&](int reach, std::vector<CellIndex>& cells) {
    cells.clear();
    for_each_near(size, centre, std::min(reach, std::max(size.rows, size.cols)),
                  [&](CellIndex cell) {
                    if (draft_->runs().white(cell)) cells.push_back(cell);
                  });
  };
  whites_near(core_reach, core_);
  whites_near(size.cells() <= most_cells_in_one_window ? longest_side : window_reach, window_);
  for (const CellIndex cell : draft_->whites())
    candidates_.set(cell, Digits::only(draft_->digits()[cell]));
  candidates_.keep();
}

int Toughener::doubt_in_window(Budget& budget) {
  candidates_.keep();
  for (const CellIndex cell : window_) candidates_.set_and_wake(cell, draft_->possible(cell));
  candidates_.settle(budget, aim_for(level_).stalls);
  candidates_.keep();
  open_.clear();
  int total = 0;
  for (const CellIndex cell : window_) {
    total += doubt(candidates_[cell]);
    if (candidates_[cell].several()) open_.push_back(cell);
  }
  return total;
}

// The window had one answer before the edit, so a second must differ within the edited cells' runs.
// Each of their cells in turn is denied its digit, and then given it.
bool Toughener::keeps_one_answer(std::span<const CellIndex> edited, Budget& budget) {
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

// Whether what `doubt_in_window` left open gives way to the level itself, as far as is quick to
// tell.
bool Toughener::window_stays_fair(std::span<const CellIndex> edited, Budget& budget) {
  if (open_.empty()) return true;
  const auto finishes = aim_for(level_).finishes;
  if (!finishes) return keeps_one_answer(edited, budget);
  for (const CellIndex cell : open_) candidates_.set_and_wake(cell, candidates_[cell]);
  candidates_.settle(budget, *finishes);
  return std::ranges::none_of(open_, [&](CellIndex cell) { return candidates_[cell].several(); });
}

bool Toughener::climb(Random& random, Budget& budget) {
  const Aim aim = aim_for(level_);
  const std::size_t earlier = edits_.size();
  const int start = doubt_in_window(budget);
  int reached = start;
  for (int tries = 0; tries < edits_tried_in_a_window && reached < start + aim.gain; ++tries) {
    const CellIndex cell = random.pick(core_);
    auto edit = draft_->plan(
        cell, pick_digit(Digits::all() - Digits::only(draft_->digits()[cell]), random));
    const auto cells = std::span(edit.cells).first(edit.count);
    if (cells.empty() || !std::ranges::all_of(cells, [&](CellIndex one) {
          return std::ranges::binary_search(window_, one);
        }))
      continue;
    draft_->apply(edit);
    const int now = doubt_in_window(budget);
    if (now >= reached - random.tolerance(aim.heat) && window_stays_fair(cells, budget)) {
      reached = now;
      edits_.push_back(edit);
    } else {
      draft_->apply(edit);
    }
  }
  return edits_.size() > earlier;
}

void Toughener::take_back_to(std::size_t edits) {
  for (; edits_.size() > edits; edits_.pop_back()) draft_->apply(edits_.back());
}

// Most failures are second answers, which the solver sees much sooner than the techniques give up.
void Toughener::toughen_a_window(Random& random, Budget& budget) {
  const std::size_t earlier = edits_.size();
  choose_window(random);
  if (!climb(random, budget)) return;
  const Puzzle puzzle = draft_->puzzle();
  const Solution solution =
      solver_.solve(puzzle, {.budget = solving_for_each_cell * puzzle.size.cells()});
  budget.spend(solution.work);
  if (solution.status != Status::unique) take_back_to(earlier);
}

std::optional<Grade> Toughener::toughen(Draft& draft, Level level, Random& random, Budget& budget) {
  draft_ = &draft;
  level_ = level;
  const int wanted =
      (static_cast<int>(draft.whites().size()) + cells_per_hard_step - 1) / cells_per_hard_step;
  const auto progress = [&](const Grade& grade) {
    return grade.level == level ? grade.times_needed : 0;
  };
  const auto regrade = [&] { return grade_up_to(draft.puzzle(), draft.digits(), level, budget); };
  Grade best = regrade();
  if (best.level > level) return std::nullopt;
  if (progress(best) >= wanted || level == Level::easy) return best;

  candidates_.start(draft.runs(), draft.layout());
  candidates_.settle(budget);
  search_.start(draft.runs());
  const int full_patience = least_patience + (patience_for_each_step * wanted);
  for (int patience = full_patience; progress(best) < wanted; --patience) {
    if (patience == 0 || budget.spent()) return std::nullopt;
    edits_.clear();
    const int missing = level == Level::master ? wanted - progress(best) : 0;
    for (int window = 0; window <= missing / missing_steps_for_a_further_window; ++window)
      toughen_a_window(random, budget);
    if (edits_.empty()) continue;
    const Grade grade = regrade();
    if (grade.level > level || progress(grade) < progress(best)) {
      take_back_to(0);
      continue;
    }
    if (progress(grade) > progress(best)) patience = full_patience;
    best = grade;
  }
  return best;
}

}  // namespace addend::kakuro
