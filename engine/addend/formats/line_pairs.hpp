#pragma once

// What one typed line shows about another next to it.

#include "addend/formats/line.hpp"

namespace addend {

// As long under some separator, though a row may have lost the tabs at its end.
bool are_alike(const TypedLine& one, const TypedLine& other);

// Penpa+ puts the player's digits under the grid, unspaced and without the border.
bool is_penpa_row(const TypedLine& line, const TypedLine& top_row);

// A line of one mark, which the row does not use.
bool is_ornament(const TypedLine& line, const TypedLine& row);

// Two digits over a row of digits are its size, unless they are a row with cells left out or empty.
bool is_size_of(const TypedLine& line, const TypedLine& row);

}  // namespace addend
