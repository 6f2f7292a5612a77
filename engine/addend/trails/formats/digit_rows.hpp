#pragma once

#include <string>
#include <string_view>

#include "addend/core/table.hpp"
#include "addend/trails/board.hpp"

namespace addend::trails {

// Whether a line of cells could be a board's first row: nothing but digits and holes.
bool is_digit_row(std::string_view line);

// Whether the table is meant as a board: it has digits, and no sums or black cells.
bool looks_like_board(const Table& table);

// Rows of digits, with or without separators; 0 or "." is a hole.
Result<Board> read_digit_rows(Table table, Rules rules);

std::string write_digit_rows(const Board& board);

}  // namespace addend::trails
