#include "addend/kakuro/generate/shapes.hpp"

#include <algorithm>
#include <cstdlib>

namespace addend::kakuro {
namespace {

// Places are measured from the grid's centre, right and down. The edges are at this distance.
constexpr int edge = 1000;
constexpr int hole_of_a_ring = 360;
// A heart is two round lobes with a cleft between them, over a point.
constexpr int lobe_radius = 540;
constexpr int lobe_right = 500;
constexpr int lobe_up = 480;
constexpr int cleft_ends = 640;

constexpr bool within(int right, int down, int radius) {
  return (right * right) + (down * down) <= radius * radius;
}

// `slack` is half a cell, which keeps a point two cells wide.
bool is_inside(Shape shape, int right, int down, int slack) {
  switch (shape) {
    case Shape::round: return within(right, down, edge);
    case Shape::diamond: return right + std::abs(down) <= edge + slack;
    case Shape::ring: return within(right, down, edge) && !within(right, down, hole_of_a_ring);
    case Shape::heart: break;
  }
  if (down >= -lobe_up) return right + down <= edge + slack;
  return within(right - lobe_right, down + lobe_up, lobe_radius) && right + down >= -cleft_ends;
}

// Of the middle of an inner row or column, in a grid that has `count` with the black one.
int from_centre(int place, int count) { return edge * ((2 * place) - count) / (count - 1); }

}  // namespace

Puzzle outline_of(Shape shape, Size size) {
  Puzzle outline(size);
  const int slack = 1 + (edge / (std::min(size.rows, size.cols) - 1));
  for (int row = 1; row < size.rows; ++row)
    for (int col = 1; col < size.cols; ++col)
      outline.at({row, col}).white = is_inside(shape, std::abs(from_centre(col, size.cols)),
                                               from_centre(row, size.rows), slack);
  return outline;
}

Puzzle stretched(const Puzzle& outline, Size size) {
  // Counting from the nearer edge keeps a symmetric outline symmetric.
  const auto source = [](int place, int count, int old_count) {
    const int from_edge = std::min(place, count - place);
    const int old = 1 + (((2 * from_edge) - 1) * (old_count - 1) / (2 * (count - 1)));
    return place == from_edge ? old : old_count - old;
  };
  Puzzle fitted(size);
  for (int row = 1; row < size.rows; ++row)
    for (int col = 1; col < size.cols; ++col)
      fitted.at({row, col}).white = outline.white(
          {source(row, size.rows, outline.size.rows), source(col, size.cols, outline.size.cols)});
  return fitted;
}

}  // namespace addend::kakuro
