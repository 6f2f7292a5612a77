#pragma once

#include <span>

#include "addend/core/budget.hpp"
#include "addend/core/random.hpp"
#include "addend/kakuro/solve/solver.hpp"

namespace addend::kakuro {

// Where a draft fixes most sums, no small edit keeps them all, so the solver finds the way instead.
// Gives another answer of `draft` that differs in one of the `trouble` cells and is the same far
// from it; or `digits` as they are, if none is found.
Fill shaken(const Puzzle& draft, const Fill& digits, std::span<const CellIndex> trouble,
            Solver& solver, Random& random, Budget& budget);

}  // namespace addend::kakuro
