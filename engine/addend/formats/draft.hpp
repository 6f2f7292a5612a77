#pragma once

#include <string_view>

#include "addend/core/error.hpp"
#include "addend/kakuro/sketch.hpp"

namespace addend {

// One Kakuro in any format. In JSON and in a typed grid, "?" is a cell that may be black or white.
Result<kakuro::Sketch> read_draft(std::string_view text);

}  // namespace addend
