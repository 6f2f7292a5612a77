#include "addend/kakuro/back_end.hpp"
#include "addend/kakuro/guide/effort.hpp"

namespace addend::kakuro {
namespace {

// A step of the technique that none easier matches. The shortest way seldom takes the rarer ones.
std::optional<Step> step_with(Technique technique, const Position& position) {
  const TechniqueParts& parts = parts_of(technique);
  Budget budget(default_budget);
  if (parts.find_in_grid != nullptr)
    if (auto steps = parts.find_in_grid(position, position.open_runs(), budget); !steps.empty())
      return steps.front();
  for (RunIndex run = 1; run < position.runs().limit() && parts.find != nullptr; ++run) {
    const RunView view = position.view(run);
    Findings found;
    parts.find(view, found);
    for (const Finding& finding : found)
      if (const auto best = best_finding(view, finding.remove, facts(technique).level);
          best && best->technique == technique)
        return step_of(*best, run, view);
  }
  return std::nullopt;
}

Lesson lesson_at(const Puzzle& puzzle, const Position& position, const Step& step) {
  const ToldStep told = tell(step, position);
  Attempt attempt{puzzle, position.digits(), std::vector<Digits>(puzzle.cells.size())};
  for (const CellIndex cell : puzzle.white_cells())
    if (!position.crossed_out(cell).empty()) attempt.notes[cell] = position.marks(cell);
  if (facts(step.technique).level > Level::easy)
    for (const auto [cell, digits] : told.marks) attempt.notes[cell] = digits;
  return {attempt, {told}};
}

}  // namespace

Result<Lesson> find_lesson(Technique technique, const std::string& seed) {
  // The rarest techniques are in about one puzzle in eighty of their level, or show only in harder
  // ones.
  constexpr unsigned tries_at_its_level = 150;
  constexpr unsigned most_tries = 2000;
  const Level level = facts(technique).level;
  Generator generator;
  for (unsigned index = 0; index < most_tries; ++index) {
    const auto made =
        generator.draw({.size = {7, 7},
                        .max_run = 6,
                        .level = index < tries_at_its_level ? level : std::max(level, Level::hard)},
                       Random(seed, index));
    if (!made) return fail(made.error());
    Position position(made->puzzle, {});
    const Explanation explanation = explain(made->puzzle).value();
    for (const ToldStep& told : explanation.steps) {
      if (told.step.technique == technique) return lesson_at(made->puzzle, position, told.step);
      if (const auto step = told.step.digit == 0 ? step_with(technique, position) : std::nullopt)
        return lesson_at(made->puzzle, position, *step);
      take(told.step, position);
    }
  }
  return fail(budget_error());
}

}  // namespace addend::kakuro
