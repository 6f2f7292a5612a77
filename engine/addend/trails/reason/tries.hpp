#pragma once

#include <optional>
#include <vector>

#include "addend/trails/board.hpp"

namespace addend::trails {

// The start of a line that cannot be finished.
struct Try {
  Line path;
  std::vector<int> totals;  // Up to the target, that going on from either end can reach.
};

// Why a cell has no other lines: every path through it that is not part of one, and stays within
// the target, has one of these in it. The shortest come first. Nothing if there are too many paths.
std::optional<std::vector<Try>> failed_tries(const Board& board, Cells free, CellIndex cell);

// How many paths through the cell stay within the target, counting no further than one past `most`.
// A person must try them all to be sure of its lines.
int count_part_lines(const Board& board, Cells free, CellIndex cell, int most);

}  // namespace addend::trails
