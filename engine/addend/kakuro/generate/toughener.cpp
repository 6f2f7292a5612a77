#include "addend/kakuro/generate/toughener.hpp"

#include <algorithm>
#include <climits>

namespace addend::kakuro {
namespace {

constexpr int wide = 5;
constexpr int narrow = 3;

// A greater gain overshoots the level, and a smaller one falls short of it.
constexpr Window::Aim hardening_for(Level level, bool wants_a_large_stall) {
  using enum Strength;
  if (level == Level::medium)
    return {.stalls = easy, .finishes = medium, .gain = 1, .heat = 1, .reach = wide};
  if (level == Level::hard)
    return {.stalls = medium, .finishes = full, .gain = 20, .heat = 1, .reach = wide};
  if (level == Level::expert && !wants_a_large_stall)
    return {.stalls = full, .gain = 15, .heat = 1, .reach = wide};
  // A large stall takes some wandering to reach. Past the ceiling it is seldom fair, and slow to
  // grade.
  return {.stalls = full,
          .gain = wants_a_large_stall ? 300 : 40,
          .heat = 60,
          .reach = wide,
          .ceiling = 900};
}

// A slog is made of easier steps too, so it is measured by a weaker filter.
constexpr Window::Aim softening_for(Level level) {
  using enum Strength;
  if (level == Level::hard)
    return {.stalls = easy, .finishes = full, .gain = -50, .heat = 1, .reach = narrow};
  return {
      .stalls = medium, .gain = level == Level::expert ? -50 : -100, .heat = 1, .reach = narrow};
}

constexpr Work solving_for_each_cell = 100;

// Rounds without a gain before the draft is dropped.
constexpr int least_patience = 8;
constexpr int patience_for_each_step = 4;
// Hardly anything overshoots master, so there one grade can serve many windows.
constexpr int missing_steps_for_a_further_window = 3;
constexpr int least_walks = 4;

}  // namespace

int Toughener::shortfall(const Grade& grade) const {
  return demand_.shortfall(grade.level == level_ ? grade.climb : Climb());
}

void Toughener::take_back_to(std::size_t edits) {
  for (; edits_.size() > edits; edits_.pop_back()) draft_->apply(edits_.back());
}

// Most failures are second answers, which the solver sees much sooner than the techniques give up.
void Toughener::shift(CellIndex centre, const Window::Aim& aim, Random& random, Budget& budget) {
  const std::size_t earlier = edits_.size();
  window_.shift(centre, aim, edits_, random, budget);
  if (edits_.size() == earlier) return;
  const Puzzle puzzle = draft_->puzzle();
  const Solution solution =
      solver_.solve(puzzle, {.budget = solving_for_each_cell * puzzle.size.cells()});
  budget.spend(solution.work);
  if (solution.status != Status::unique) take_back_to(earlier);
}

// False if the draft is as it was.
bool Toughener::keep_edits_within(int most_shortfall, Budget& budget) {
  if (edits_.empty()) return false;
  Grade grade = grade_up_to(draft_->puzzle(), draft_->digits(), level_, budget);
  if (grade.level > level_ || shortfall(grade) > most_shortfall) {
    take_back_to(0);
    return false;
  }
  grade_ = std::move(grade);
  edits_.clear();
  return true;
}

bool Toughener::harden(Random& random, Budget& budget) {
  const int found = grade_.level == level_ ? grade_.climb.times_needed() : 0;
  const int missing = level_ == Level::master ? std::max(demand_.times - found, 0) : 0;
  // Long chains come with large stalls, and so do two stages where there is no room for two stalls.
  const bool wants_a_large_stall =
      demand_.times > least_stages ? level_ == Level::master
                                   : found == 0 && (level_ == Level::master || demand_.span > 0);
  const Window::Aim aim = hardening_for(level_, wants_a_large_stall);
  for (int window = 0; window <= missing / missing_steps_for_a_further_window; ++window)
    shift(random.pick(draft_->whites()), aim, random, budget);
  return keep_edits_within(shortfall(grade_), budget);
}

bool Toughener::soften(std::span<const CellIndex> slogs, Random& random, Budget& budget) {
  for (const CellIndex cell : slogs) shift(cell, softening_for(level_), random, budget);
  return keep_edits_within(INT_MAX, budget);
}

bool Toughener::meet_demand(Random& random, Budget& budget) {
  const int full_patience = least_patience + (patience_for_each_step * demand_.times);
  for (int patience = full_patience; shortfall(grade_) > 0; --patience) {
    if (patience == 0 || budget.spent()) return false;
    const int before = shortfall(grade_);
    harden(random, budget);
    if (shortfall(grade_) < before) patience = full_patience;
  }
  return true;
}

std::optional<Grade> Toughener::toughen(Draft& draft, Level level, Random& random, Budget& budget) {
  draft_ = &draft;
  level_ = level;
  demand_ = demand_on(draft.layout(), level);
  grade_ = grade_up_to(draft.puzzle(), draft.digits(), level, budget);
  if (grade_.level > level) return std::nullopt;
  if (level == Level::easy) return grade_;

  window_.start(draft, budget);
  for (int walks = 0; walks < least_walks + demand_.times && meet_demand(random, budget); ++walks) {
    const Walk walk = walk_through(draft.puzzle(), draft.digits(), level, budget);
    if (walk.slogs.empty() && walk.has_stages) return grade_;
    const auto mend = [&] {
      return walk.slogs.empty() ? harden(random, budget) : soften(walk.slogs, random, budget);
    };
    for (int patience = least_patience; !mend(); --patience)
      if (patience == 0) return std::nullopt;
  }
  return std::nullopt;
}

}  // namespace addend::kakuro
