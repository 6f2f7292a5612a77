#pragma once

// What makes a puzzle fair at its level: it needs the level more than once and at different stages,
// and never keeps a solver long without a digit.

#include <vector>

#include "addend/core/budget.hpp"
#include "addend/kakuro/reason/climb.hpp"

namespace addend::kakuro {

inline constexpr int least_stages = 2;

// How much of its level a puzzle must have.
struct Demand {
  int times = 1;
  int span = 0;

  // 0 for a climb that meets it, and more the further it falls short.
  [[nodiscard]] int shortfall(const Climb& climb) const;
};

Demand demand_on(const Puzzle& layout, Level level);

// What a solver meets on the way that `explain` takes.
struct Walk {
  std::vector<CellIndex> slogs;  // The first few cells whose digits come after too many steps.
  bool has_stages = true;
};

// For a puzzle of that level. Below hard every step is quick, so there is nothing to meet.
Walk walk_through(const Puzzle& puzzle, const Fill& answer, Level level, Budget& budget);

}  // namespace addend::kakuro
