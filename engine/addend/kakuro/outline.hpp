#pragma once

#include "addend/core/region.hpp"
#include "addend/kakuro/puzzle.hpp"

namespace addend::kakuro {

// The cells that are drawn. That is all of them, unless the puzzle has an outline: then the blank
// black cells around it, and those of any hole in it, are left out.
Region drawn_cells(const Puzzle& puzzle);

}  // namespace addend::kakuro
