#pragma once

#include "addend/core/diagnosis.hpp"
#include "addend/trails/board.hpp"

namespace addend::trails {

// Why a board does not have exactly one answer, and which single digits would give it one.
Diagnosis<int> check(const Board& board, Work budget = default_budget);

}  // namespace addend::trails
