#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "addend/kakuro/puzzle.hpp"

namespace addend::kakuro {

inline constexpr std::string_view cell_spellings =
    R"(. for a white cell, # for a black one, a digit, or sums as DOWN\ACROSS)";
// In a draft, a cell that may be black or white.
inline constexpr std::string_view undecided_mark = "?";
inline constexpr std::string_view top_row_cells =
    "the top row, with only black cells and down sums";

// "#", ".", a given digit or "DOWN\ACROSS".
std::string write_cell(Cell cell);

// Also takes "/" or "-" between the sums, and "0", "_" or "!" for a sum that is left out.
std::optional<Cell> read_cell(std::string_view text);

// Refuses foreign text, and gives the way out.
Error not_a_grid(std::int64_t line, std::string_view cause);

}  // namespace addend::kakuro
