#pragma once

#include <string>

#include "addend/core/table.hpp"
#include "addend/kakuro/attempt.hpp"

namespace addend::kakuro {

// A grid in any marks. If every white cell has a digit, they are the player's entries; otherwise
// digits are givens. Digits with no border around them must look like an answer, or be said to be.
Result<Attempt> read_text_grid(const Table& table, bool is_answer = false);

// Fails for a puzzle that would not read back the same.
Result<std::string> write_text_grid(const Puzzle& puzzle, char separator = ' ');

}  // namespace addend::kakuro
