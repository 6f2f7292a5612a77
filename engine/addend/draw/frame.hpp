#pragma once

#include <array>
#include <string_view>

#include "addend/core/region.hpp"
#include "addend/draw/drawing.hpp"

namespace addend::draw {

// Of black cells and holes.
enum class Style : std::uint8_t { black, grey, ink_saving };
inline constexpr std::array styles{Style::black, Style::grey, Style::ink_saving};

constexpr std::string_view name(Style style) {
  return std::array{"black", "grey", "ink-saving"}[static_cast<int>(style)];
}

// The sizes of type, as shares of a cell's side.
inline constexpr double sum_type = 0.38;
inline constexpr double digit_type = 0.6;

struct Look {
  Style style = Style::grey;
  bool sums = true;  // A small answer has no room for them.
  bool coloured = false;
  std::vector<CellIndex> shown;   // Digits that are not the player's own, if it is coloured.
  std::vector<CellIndex> marked;  // Outlined.
};

// Where a grid goes.
struct Frame {
  Point corner;
  double side = 0;  // Of a cell.
  Size size;

  // A place within a cell, in shares of its side.
  [[nodiscard]] Point in(int cell, double right, double down) const {
    return {corner.x + ((size.spot(cell).col + right) * side),
            corner.y + ((size.spot(cell).row + down) * side)};
  }
  [[nodiscard]] Box box(int cell) const { return {in(cell, 0, 0).x, in(cell, 0, 0).y, side, side}; }
  [[nodiscard]] Box whole() const {
    return {corner.x, corner.y, size.cols * side, size.rows * side};
  }
};

Colour block_colour(Style style);
double hairline(const Frame& frame);
std::vector<Point> outline(Box box, double inset);
Point digit_place(const Frame& frame, int cell);
void add_grid(Drawing& drawing, const Frame& frame, Colour colour);
// The same for only some of the cells, with the firm line round their edge.
void add_grid(Drawing& drawing, const Frame& frame, Colour colour, const Region& drawn);

}  // namespace addend::draw
