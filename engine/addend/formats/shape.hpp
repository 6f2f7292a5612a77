#pragma once

#include <string_view>

#include "addend/core/error.hpp"
#include "addend/kakuro/puzzle.hpp"

namespace addend {

// A shape drawn in one mark on another, or on spaces, with a letter for each cell; or a Kakuro in
// JSON. Gives a grid that is white inside the shape, with a black top row and left column.
Result<kakuro::Puzzle> read_shape(std::string_view text);

}  // namespace addend
