#pragma once

// Everything is set in DejaVu Sans, and laid out from its widths.

#include <string>
#include <string_view>
#include <vector>

#include "addend/core/error.hpp"
#include "addend/draw/drawing.hpp"

namespace addend::draw {

inline constexpr std::string_view font_family = "DejaVu Sans";
// The height of a digit, in ems.
inline constexpr double digit_height = 0.73;

// Never less than the truth, and at most 1/40 em a letter more.
double width_of(std::string_view text, Type type);

// Fails if the font lacks a letter of the user's text, or if that would take over `most_lines`
// lines of a page. `what` names it.
Result<void> check_printable(std::string_view text, std::string_view what, int most_lines);

// In lines no wider than `width`, broken at spaces and line breaks, and in words that are too long.
std::vector<std::string> wrap(std::string_view text, Type type, double width);

}  // namespace addend::draw
