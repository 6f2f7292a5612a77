#pragma once

#include <span>

#include "addend/kakuro/solve/solver.hpp"

namespace addend::kakuro {

// Takes the given from each of `cells` in turn, if the answer is still the only one without it.
// False if the budget ended before each that stays was proved to be needed.
bool drop_needless_givens(Puzzle& puzzle, std::span<const CellIndex> cells, Budget& budget);

}  // namespace addend::kakuro
