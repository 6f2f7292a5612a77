#pragma once

#include <string>
#include <string_view>

#include "addend/core/table.hpp"
#include "addend/kakuro/attempt.hpp"

namespace addend::kakuro {

// A `down\across` grid in any of its usual spellings. If every white cell has a digit, they are
// the player's entries; otherwise digits are givens.
Result<Attempt> read_text_grid(Table table);

// Whether a line of cells has no white cell and no across sum, as a grid's first row must.
bool could_be_top_row(std::string_view line);

// Fails for a puzzle that would not read back the same.
Result<std::string> write_text_grid(const Puzzle& puzzle, char separator = ' ');

}  // namespace addend::kakuro
