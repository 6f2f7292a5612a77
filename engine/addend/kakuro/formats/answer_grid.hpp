#pragma once

#include "addend/core/table.hpp"
#include "addend/kakuro/attempt.hpp"

namespace addend::kakuro {

// Digits and one mark for black, as givens, with the border added if it was left out.
std::optional<Puzzle> read_answer(const Table& table);

// If every white cell has a digit, the digits are the player's. With no sums either they are an
// answer, which stands for the puzzle that has it; a faulty one stays, for `check` to find.
Attempt with_digits_placed(const Puzzle& puzzle);

// The puzzle whose answer the table shows, if it looks like one.
std::optional<Puzzle> likely_answer(const Table& table);

}  // namespace addend::kakuro
