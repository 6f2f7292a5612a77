#pragma once

#include <string>

#include "addend/kakuro/attempt.hpp"
#include "addend/kakuro/reason/grade.hpp"
#include "addend/trails/reason/step.hpp"

namespace addend::play {

// A new puzzle that needs a technique, at the moment when it does.
template <class Attempt, class ToldStep>
struct Lesson {
  Attempt position;
  ToldStep step;
};

Result<Lesson<kakuro::Attempt, kakuro::ToldStep>> find_lesson(kakuro::Technique technique,
                                                              const std::string& seed);
Result<Lesson<trails::Attempt, trails::ToldStep>> find_lesson(trails::Technique technique,
                                                              const std::string& seed);

}  // namespace addend::play
