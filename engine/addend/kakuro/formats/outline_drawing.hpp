#pragma once

// A puzzle with an outline, as a terminal shows it. Its rows are ragged, so cells are known by
// where they stand: each is five letters wide, between walls.

#include <array>
#include <string_view>

#include "addend/core/text.hpp"
#include "addend/kakuro/attempt.hpp"

namespace addend::kakuro {

inline constexpr int drawn_cell_width = 5;

// Where four cells meet, by which of them are drawn: 1 for the top left, 2 for the top right, 4 for
// the bottom left and 8 for the bottom right.
inline constexpr std::array<std::string_view, 16> outline_corners{
    " ", "┛", "┗", "┷", "┓", "┨", "╋", "╆", "┏", "╋", "┠", "╅", "┯", "╄", "╃", "┼"};
// Between two cells, by how many of them are drawn.
inline constexpr std::array<std::string_view, 3> outline_walls{" ", "┃", "│"};
inline constexpr std::array<std::string_view, 3> outline_floors{" ", "━", "─"};

// Whether the line can be part of such a drawing, which starts with a firm stroke.
bool is_in_outline_drawing(std::string_view line);
Result<Attempt> read_outline_drawing(Passage passage);

}  // namespace addend::kakuro
