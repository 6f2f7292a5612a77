#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "addend/kakuro/attempt.hpp"
#include "addend/kakuro/reason/grade.hpp"

namespace addend::kakuro {

// In three parts, so that a front can stop early: `where`, `why`, and the last step's digit.
struct Hint {
  enum class Kind : std::uint8_t { digit, mistakes, done, nothing_forced };

  Kind kind = Kind::digit;
  std::vector<CellIndex> where;  // The cells to look at, or the wrong ones.
  std::string why;
  std::vector<ToldStep> steps;
};

// An answer that keeps what entries it can. Fails if the puzzle has none.
Result<Fill> nearest_answer(const Attempt& attempt, Work allowed = default_budget);
// The entries that differ from it.
std::vector<CellIndex> mistakes_against(const Fill& answer, const Attempt& attempt);

// The easiest next digit. Notes only shorten the reason: a hint never rests on one that it could
// not prove itself.
Result<Hint> hint(const Attempt& attempt, Work allowed = default_budget);

}  // namespace addend::kakuro
