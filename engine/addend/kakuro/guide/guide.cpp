#include "addend/kakuro/guide/guide.hpp"

#include <algorithm>

#include "addend/kakuro/guide/planner.hpp"

namespace addend::kakuro {
namespace {

// A 30x30 grid has fewer. In a larger one, a way nearby is worth more than a shorter one far off.
constexpr std::size_t runs_searched_first = 400;
constexpr Work work_of_a_step = 100;

std::vector<RunIndex> runs_joined_to(CellIndex cell, const Position& position) {
  const Runs& runs = position.runs();
  std::vector joined{runs.through(cell)[across]};
  std::vector<bool> is_joined(runs.limit());
  is_joined[joined.front()] = true;
  for (std::size_t next = 0; next < joined.size(); ++next) {
    const Run& run = runs[joined[next]];
    for (const CellIndex other : run)
      if (const RunIndex crossing = runs.crossing(run, other);
          position.open(other) && !is_joined[crossing]) {
        is_joined[crossing] = true;
        joined.push_back(crossing);
      }
  }
  return joined;
}

}  // namespace

Guide::Guide(Position position, Answers& answers, Level up_to, Spot focus)
    : position_(std::move(position)),
      answers_(answers),
      up_to_(up_to),
      focus_(focus),
      offers_(up_to) {}

std::vector<Step> Guide::plan_anywhere(Budget& budget) const {
  const Runs& runs = position_.runs();
  std::vector<RunIndex> nearest = position_.open_runs();
  std::ranges::sort(nearest, {}, [&](RunIndex run) {
    return std::pair(distance(runs.size().spot(runs[run].middle()), focus_), run);
  });
  for (std::size_t count = runs_searched_first;; count *= 2) {
    budget.spend(runs.limit());
    const auto region = std::span(nearest).first(std::min(count, nearest.size()));
    auto steps = Planner(position_, answers_.one(), up_to_, focus_, region).plan(budget);
    if (!steps.empty() || count >= nearest.size() || budget.spent()) return steps;
  }
}

// Nothing outside a knot bears on it, so one that has been started is finished first.
std::vector<Step> Guide::find_plan(Budget& budget) {
  std::erase_if(knot_, [&](RunIndex run) { return position_.remainder(run).open == 0; });
  std::vector<Step> steps;
  if (!knot_.empty() && knot_.size() <= runs_searched_first)
    steps = Planner(position_, answers_.one(), up_to_, focus_, knot_).plan(budget);
  if (steps.empty()) steps = plan_anywhere(budget);
  if (const auto hard = std::ranges::find(steps, 0, &Step::run); hard != steps.end())
    knot_ = runs_joined_to(target_of(*hard), position_);
  return steps;
}

// The steps before it may have crossed out more than it needs, so it is found again, to be true of
// the marks. Nothing once its work is done.
std::optional<Step> Guide::as_it_stands(const Step& planned, Budget& budget) const {
  if (planned.run != 0) {
    const RunView view = position_.view(planned.run);
    const RunMarks wanted = marks_in(view, planned.remove);
    if (wanted == RunMarks{}) return std::nullopt;
    return best_finding(view, wanted, up_to_).transform([&](const Finding& finding) {
      return step_of(finding, planned.run, view);
    });
  }
  if (!planned.links.empty()) {
    Step chain = planned;
    Mark& supposed = chain.remove[0];
    supposed.digits &= position_.marks(supposed.cell);
    if (supposed.digits.empty()) return std::nullopt;
    // By now, one run may be enough.
    for (const RunIndex run : position_.runs().through(supposed.cell)) {
      const RunView view = position_.view(run);
      if (std::ranges::equal(marks_in(view, chain.remove), unarrangeable(view), &Digits::within))
        return as_it_stands({.run = run, .remove = chain.remove}, budget);
    }
    return chain;
  }
  for (Step& step : parts_of(planned.technique).find_in_grid(position_, planned.runs, budget))
    if (step.runs == planned.runs && step.group == planned.group && step.digits == planned.digits)
      return std::move(step);
  return std::nullopt;
}

void Guide::take(const Step& step) {
  focus_ = position_.runs().size().spot(target_of(step));
  if (step.digit != 0) plan_.clear();
  kakuro::take(step, position_);
}

std::optional<Step> Guide::next_step(Budget& budget) {
  budget.spend(work_of_a_step);
  if (position_.open_count() == 0 || budget.spent()) return std::nullopt;
  if (auto offer = offers_.best(position_, focus_)) return std::move(offer->step);
  while (!budget.spent()) {
    if (plan_.empty()) plan_ = find_plan(budget);
    if (plan_.empty()) return answers_.forced_digit(position_, budget);
    if (auto step = as_it_stands(plan_.front(), budget)) return step;
    plan_.erase(plan_.begin());
  }
  return std::nullopt;
}

bool Guide::take_step(std::vector<ToldStep>& told, Budget& budget) {
  auto step = next_step(budget);
  if (step) take(told.emplace_back(tell(std::move(*step), position_)).step);
  return step.has_value();
}

std::optional<Step> Guide::take_step(Budget& budget) {
  auto step = next_step(budget);
  if (!step) return std::nullopt;
  // Spelling a chain out may show that it is a short one.
  if (step->technique == Technique::long_chain) step = tell(std::move(*step), position_).step;
  take(*step);
  return step;
}

}  // namespace addend::kakuro
