#pragma once

#include "addend/core/diagnosis.hpp"
#include "addend/kakuro/attempt.hpp"
#include "addend/kakuro/solve/solver.hpp"

namespace addend::kakuro {

// What is wrong with a puzzle, and what repairs it. The player's wrong digits are listed too, but
// never change the status.
Diagnosis<Cell> check(const Attempt& attempt, Work budget = default_budget);

// For a puzzle that is still being copied: only what no further sum can put right, and no repairs,
// which would be guesses and would show digits of the answer.
Diagnosis<Cell> check_so_far(const Attempt& attempt, Work budget = default_budget);

// Only what is wrong, for a puzzle that has been solved already. This is quick.
std::vector<Problem> find_problems(const Puzzle& puzzle, const Solution& solution,
                                   Work budget = default_budget);

}  // namespace addend::kakuro
