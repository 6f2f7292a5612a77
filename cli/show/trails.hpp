#pragma once

#include <span>
#include <string>

#include "addend/trails/board.hpp"
#include "show/paint.hpp"

namespace addend::cli {

// The board drawn for a terminal, with its `lines` joined up and brackets around `marked` cells.
std::string show(const trails::Board& board, std::span<const trails::Line> lines = {},
                 std::span<const CellIndex> marked = {}, Labels labels = Labels::hidden);

// With the player's lines, and the labels that sentences refer to.
inline std::string show(const trails::Attempt& attempt, std::span<const CellIndex> marked) {
  return show(attempt.board, attempt.lines, marked, Labels::shown);
}

}  // namespace addend::cli
