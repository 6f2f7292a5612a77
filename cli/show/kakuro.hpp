#pragma once

#include <span>
#include <string>

#include "addend/kakuro/attempt.hpp"
#include "show/paint.hpp"

namespace addend::cli {

// The grid drawn for a terminal, with `digits` (which may be empty) in its white cells and
// brackets around the `marked` ones. Without marks, labels or colour, it reads back as the same
// puzzle.
std::string show(const kakuro::Puzzle& puzzle, const kakuro::Fill& digits = {},
                 std::span<const CellIndex> marked = {}, Labels labels = Labels::hidden);

// With the player's digits, and the labels that sentences refer to.
inline std::string show(const kakuro::Attempt& attempt, std::span<const CellIndex> marked) {
  return show(attempt.puzzle, attempt.entries, marked, Labels::shown);
}

}  // namespace addend::cli
