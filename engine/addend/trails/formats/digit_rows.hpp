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

// The rules that a title such as "target 15, min-length 4" states, and otherwise the `defaults`.
Rules stated_rules(std::string_view text, Rules defaults);

// "Trails 7x7 target 18 min-length 3".
std::string title_of(const Board& board, std::string_view between = " ");
// Whether it is such a title, for a board of one row.
bool heads_one_row(std::string_view line);

// Under a title if the rules are unusual, or if nothing else would show where the board ends.
std::string write_digit_rows(const Board& board, char separator = ' ');

}  // namespace addend::trails
