#include "addend/kakuro/back_end.hpp"

namespace addend::kakuro {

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
    if (made->grade->techniques[static_cast<int>(technique)] == 0) continue;
    Position position(made->puzzle, {});
    const Explanation explanation = explain(made->puzzle).value();
    for (const ToldStep& told : explanation.steps) {
      if (told.step.technique != technique) {
        take(told.step, position);
        continue;
      }
      Attempt attempt{made->puzzle, position.digits(), std::vector<Digits>(made->answer.size())};
      for (const CellIndex cell : told.cells)
        attempt.notes[cell] = level > Level::easy ? position.marks(cell) : Digits{};
      return Lesson{attempt, told};
    }
  }
  return fail(budget_error());
}

}  // namespace addend::kakuro
