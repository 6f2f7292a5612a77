#pragma once

#include <array>

#include "addend/core/budget.hpp"
#include "addend/core/error.hpp"
#include "addend/core/status.hpp"
#include "addend/kakuro/reason/climb.hpp"

namespace addend::kakuro {

struct Grade {
  Level level = Level::easy;  // The lowest whose techniques finish the puzzle.
  int score = 0;              // In tenths.
  Climb climb;                // By the easiest steps, so that each of the level is needed.
  std::array<int, technique_count> techniques{};
  Status status = Status::unique;  // With several answers the level is `beyond`.
};

// Fails for a puzzle with no answer.
Result<Grade> grade(const Puzzle& puzzle, Work allowed = default_budget);

// For a puzzle with a known answer. `beyond` if techniques up to that level stall.
Grade grade_up_to(const Puzzle& puzzle, const Fill& answer, Level up_to, Budget& budget);

}  // namespace addend::kakuro
