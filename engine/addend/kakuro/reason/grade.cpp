#include "addend/kakuro/reason/grade.hpp"

#include <algorithm>
#include <utility>

#include "addend/kakuro/reason/answers.hpp"
#include "addend/kakuro/reason/reasoner.hpp"

namespace addend::kakuro {
namespace {

using Steps = std::vector<Reasoner::Taken>;

int effort_of(const Step& step) {
  return facts(step.technique).effort + (10 * static_cast<int>(step.links.size()));
}

// A step counts for up to three times its effort when little else is open, since it must then be
// hunted for. The hardest counts five times over.
Grade grade_of(const Steps& steps, bool finished) {
  Grade grade{.level = finished ? Level::easy : Level::beyond};
  std::int64_t total = 0;
  int hardest = 0;
  for (const auto& [step, choices] : steps) {
    ++grade.techniques[static_cast<int>(step.technique)];
    grade.level = std::max(grade.level, facts(step.technique).level);
    total += effort_of(step) * (10 + (40 / (2 + choices)));
    hardest = std::max(hardest, effort_of(step));
  }
  grade.climb = Climb(grade.level);
  for (const auto& [step, choices] : steps) grade.climb.add(step);
  grade.score = score_in_tenths(grade.level, total + (50 * std::int64_t{hardest}),
                                4000 << static_cast<int>(grade.level));
  return grade;
}

}  // namespace

Grade grade_up_to(const Puzzle& puzzle, const Fill& answer, Level up_to, Budget& budget) {
  Reasoner reasoner(Position(puzzle, {}), answer, up_to, {});
  while (reasoner.place_digit(budget)) {
  }
  const bool finished = reasoner.position().open_count() == 0;
  return grade_of(std::move(reasoner).useful_steps(), finished);
}

Result<Grade> grade(const Puzzle& puzzle, Work allowed) {
  Budget budget(allowed);
  const auto solution = some_answers(puzzle, budget);
  if (!solution) return fail(solution.error());
  Grade found = grade_up_to(puzzle, solution->answer, Level::master, budget);
  found.status = solution->status;
  if (budget.spent()) return fail(budget_error());
  return found;
}

}  // namespace addend::kakuro
