#pragma once

#include <optional>

#include "addend/core/budget.hpp"
#include "addend/core/level.hpp"
#include "addend/kakuro/generate/draft.hpp"

namespace addend::kakuro {

// Gives that share of the white cells. Cells that the level below would fill anyway go first, so
// that the puzzle keeps its level if it can.
void give_a_share(Draft& draft, int percent, std::optional<Level> level, Random& random,
                  Budget& budget);

// Takes away each given without which the answer is still the only one. Returns how many went, or
// nothing if the budget ended before every other one was proved to be needed.
std::optional<int> drop_needless_givens(Draft& draft, Random& random, Budget& budget);

}  // namespace addend::kakuro
