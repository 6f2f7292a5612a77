#include "addend/play/lessons.hpp"

#include "addend/kakuro/generate/generator.hpp"
#include "addend/trails/generate/generator.hpp"

namespace addend::play {
namespace {

// The rarest techniques are in about one puzzle in eighty of their level, or show only in harder
// ones.
constexpr unsigned tries_at_its_level = 150;
constexpr unsigned most_tries = 2000;

}  // namespace

Result<Lesson<kakuro::Attempt, kakuro::ToldStep>> find_lesson(kakuro::Technique technique,
                                                              const std::string& seed) {
  using namespace kakuro;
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
      return Lesson<Attempt, ToldStep>{attempt, told};
    }
  }
  return fail(budget_error());
}

Result<Lesson<trails::Attempt, trails::ToldStep>> find_lesson(trails::Technique technique,
                                                              const std::string& seed) {
  using namespace trails;
  for (unsigned index = 0; index < most_tries; ++index) {
    const auto made =
        generate({.size = {5, 5}, .level = facts(technique).level, .seed = seed, .index = index});
    if (!made) return fail(made.error());
    Attempt attempt{made->board};
    const Explanation explanation = explain(made->board).value();
    std::string ruled_out;  // Drawing a line rests on those.
    for (ToldStep told : explanation.steps) {
      if (told.draws) told.text.insert(0, std::exchange(ruled_out, {}));
      if (told.technique == technique) return Lesson<Attempt, ToldStep>{attempt, told};
      if (told.draws)
        attempt.lines.push_back(told.line);
      else
        ruled_out += told.text + ' ';
    }
  }
  return fail(budget_error());
}

}  // namespace addend::play
