#pragma once

#include <span>
#include <string>

#include "addend/trails/board.hpp"
#include "show/paint.hpp"

namespace addend::cli {

// The board drawn for a terminal, with its `lines` joined up and brackets around `marked` cells.
std::string show(const trails::Board& board, std::span<const trails::Line> lines = {},
                 std::span<const CellIndex> marked = {}, Labels labels = Labels::hidden);

}  // namespace addend::cli
