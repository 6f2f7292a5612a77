#pragma once

// The slow twin of the Trails solver. It shares no logic with the engine, only the Board type.

#include <cstdint>
#include <set>
#include <vector>

#include "addend/core/random.hpp"
#include "addend/trails/board.hpp"

namespace addend::test {

using CellSet = std::set<int>;

std::vector<CellSet> every_line(const trails::Board& board);
// The paths through a cell that stay within the target.
int part_lines_through(const trails::Board& board, int cell);
std::int64_t count_covers(const trails::Board& board, std::int64_t limit);
bool is_cover(const trails::Board& board, const std::vector<trails::Line>& lines);

// The board with holes where the lines are.
trails::Board without(trails::Board board, const std::vector<trails::Line>& lines);

// Draws up to `count` legal lines at random, as a careless player would.
trails::Attempt play_at_random(const trails::Board& board, int count, Random& random);

}  // namespace addend::test
