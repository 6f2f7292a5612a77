#pragma once

#include "addend/core/diagnosis.hpp"
#include "addend/trails/solve/solver.hpp"

namespace addend::trails {

// Why a board does not have exactly one answer, and which single digits would give it one.
// Lines that break the rules are listed too, but never change the status.
Diagnosis<int> check(const Attempt& attempt, Work allowed = default_budget);

// For a board that is still being typed. Any fault may go with the next digit, so none is certain.
Diagnosis<int> check_so_far(const Attempt& attempt, Work allowed = default_budget);

// Only the problems, for a board that has been solved already.
std::vector<Problem> find_problems(const Board& board, const Solution& solution,
                                   Work allowed = default_budget);

}  // namespace addend::trails
