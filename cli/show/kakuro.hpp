#pragma once

#include <span>
#include <string>

#include "addend/kakuro/puzzle.hpp"
#include "show/paint.hpp"

namespace addend::cli {

// The grid drawn for a terminal, with `digits` (which may be empty) in its white cells and
// brackets around the `marked` ones. Without marks, labels or colour, it reads back as the same
// puzzle.
std::string show(const kakuro::Puzzle& puzzle, const kakuro::Fill& digits = {},
                 std::span<const CellIndex> marked = {}, Labels labels = Labels::hidden);

}  // namespace addend::cli
