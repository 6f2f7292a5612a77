#pragma once

#include <string_view>

namespace addend::play {

inline constexpr std::string_view kakuro_rules =
    "Fill each white cell with a digit from 1 to 9. Every run, a line of white cells across or "
    "down, adds up to its sum and repeats no digit. A shaded cell has the across sum at its top "
    "right and the down sum at its bottom left.";

inline constexpr std::string_view trails_rules =
    "Draw lines through neighbouring cells: up, down, left or right. Each line has at least three "
    "cells and adds up to exactly 18, unless the puzzle says otherwise. No cell is used twice. You "
    "win when every cell is in a line.";

}  // namespace addend::play
