#include "addend/draw/frame.hpp"

#include <algorithm>

#include "addend/draw/font.hpp"

namespace addend::draw {

Colour block_colour(Style style) {
  return style == Style::black ? black : style == Style::grey ? 0xd0d0d0 : white;
}

// Printers want at least half a point.
double hairline(const Frame& frame) { return std::max(0.5, frame.side / 50); }

std::vector<Point> outline(Box box, double inset) {
  const auto [left, top, right, bottom] =
      std::array{box.x + inset, box.y + inset, box.right() - inset, box.bottom() - inset};
  // Starting within a side leaves every corner joined.
  return {{box.middle(), top}, {right, top}, {right, bottom},
          {left, bottom},      {left, top},  {box.middle() + inset, top}};
}

void add_grid(Drawing& drawing, const Frame& frame, Colour colour) {
  const Box whole = frame.whole();
  Strokes lines{colour, hairline(frame)};
  for (int row = 1; row < frame.size.rows; ++row)
    lines.paths.push_back(
        {{whole.x, whole.y + (row * frame.side)}, {whole.right(), whole.y + (row * frame.side)}});
  for (int col = 1; col < frame.size.cols; ++col)
    lines.paths.push_back(
        {{whole.x + (col * frame.side), whole.y}, {whole.x + (col * frame.side), whole.bottom()}});
  drawing.shapes.emplace_back(std::move(lines));
  drawing.shapes.emplace_back(
      Strokes{black, 2 * hairline(frame), false, {outline(whole, hairline(frame))}});
}

void add_grid(Drawing& drawing, const Frame& frame, Colour colour, const Region& drawn) {
  Strokes lines{colour, hairline(frame)};
  // Round ends fill the corners where its pieces meet.
  Strokes edge{black, 3 * hairline(frame), true};
  for (const Spot along : {Spot{0, 1}, Spot{1, 0}}) {
    const auto [count, length] =
        along.col == 1 ? frame.size : Size{frame.size.cols, frame.size.rows};
    for (int line = 0; line <= count; ++line) {
      const auto spot_at = [&](int place) {
        return along.col == 1 ? Spot{line, place} : Spot{place, line};
      };
      const auto point_at = [&](int place) {
        return Point{frame.corner.x + (spot_at(place).col * frame.side),
                     frame.corner.y + (spot_at(place).row * frame.side)};
      };
      const auto cells_beside = [&](int place) {
        const auto [row, col] = spot_at(place);
        return int{drawn.has({row, col})} + int{drawn.has({row - along.col, col - along.row})};
      };
      for (int start = 0, end = 0; start < length; start = end) {
        const int cells = cells_beside(start);
        while (end < length && cells_beside(end) == cells) ++end;
        if (cells > 0)
          (cells == 1 ? edge : lines).paths.push_back({point_at(start), point_at(end)});
      }
    }
  }
  drawing.shapes.emplace_back(std::move(lines));
  drawing.shapes.emplace_back(std::move(edge));
}

Point digit_place(const Frame& frame, int cell) {
  return frame.in(cell, 0.5, 0.5 + (digit_type * digit_height / 2));
}

}  // namespace addend::draw
