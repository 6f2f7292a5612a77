#include "addend/trails/back_end.hpp"

namespace addend::trails {

Result<Lesson> find_lesson(Technique technique, const std::string& seed) {
  constexpr unsigned most_tries = 2000;
  for (unsigned index = 0; index < most_tries; ++index) {
    const auto made =
        generate({.size = {5, 5}, .level = facts(technique).level, .seed = seed, .index = index});
    if (!made) return fail(made.error());
    Attempt attempt{made->board};
    const Explanation explanation = explain(made->board).value();
    std::string ruled_out;  // Drawing a line rests on those.
    for (ToldStep told : explanation.steps) {
      if (told.draws) told.text.insert(0, std::exchange(ruled_out, {}));
      if (told.technique == technique) return Lesson{attempt, told};
      if (told.draws)
        attempt.lines.push_back(told.line);
      else
        ruled_out += told.text + ' ';
    }
  }
  return fail(budget_error());
}

}  // namespace addend::trails
