#include "addend/kakuro/generate/pattern.hpp"

#include <bit>

namespace addend::kakuro {

void Pattern::start(Size size) {
  size_ = size;
  stride_ = size.cols + (2 * frame);
  shades_.assign(static_cast<std::size_t>(size.rows + (2 * frame)) * stride_, outside);
  seen_.assign(shades_.size(), 0);
  stamp_ = 0;
  for (int row = 1; row < size.rows; ++row)
    for (int col = 1; col < size.cols; ++col) shades_[cell({row, col})] = white_cell;
  whites_ = (size.rows - 1) * (size.cols - 1);
}

int Pattern::black_blocks(int cell) const {
  // The 5x5 cells around it, six bits to a row so that no block wraps round.
  std::uint32_t black = 1U << ((2 * 6) + 2);
  for (int row = 0; row < 5; ++row)
    for (int col = 0; col < 5; ++col)
      black |= (shades_[cell + ((row - 2) * stride_) + col - 2] & 1U) << ((row * 6) + col);
  const std::uint32_t squares = black & (black >> 1) & (black >> 6) & (black >> 7);
  constexpr std::uint32_t wide_corners = 0b000111'000111'000000;
  constexpr std::uint32_t tall_corners = 0b000110'000110'000110;
  return std::popcount(squares & (squares >> 1) & wide_corners) +
         std::popcount(squares & (squares >> 6) & tall_corners);
}

// Looks only a short way for a path around the cell, so it may refuse a flip that would be safe.
bool Pattern::stays_joined(int cell) {
  const std::array sides{1, stride_, -1, -stride_};
  std::array<int, 48> reached;
  std::size_t count = 0;
  int sought = 0;
  for (const int side : sides)
    if (white(cell + side) && sought++ == 0) reached[count++] = cell + side;
  if (sought == 0 || !white(cell)) return sought > 0;

  seen_[cell] = seen_[reached[0]] = ++stamp_;
  for (std::size_t next = 0; next < count && count + sides.size() <= reached.size(); ++next) {
    for (const int side : sides) {
      const int neighbour = reached[next] + side;
      const int fresh = int{white(neighbour)} & int{seen_[neighbour] != stamp_};
      seen_[neighbour] = stamp_;
      reached[count] = neighbour;
      count += fresh;
    }
    int found = 0;
    for (const int side : sides)
      found += int{white(cell + side)} & int{seen_[cell + side] == stamp_};
    if (found == sought) return true;
  }
  return false;
}

Puzzle Pattern::layout() const {
  Puzzle layout(size_);
  for (int row = 1; row < size_.rows; ++row)
    for (int col = 1; col < size_.cols; ++col)
      layout.at({row, col}).white = white(cell({row, col}));
  return layout;
}

}  // namespace addend::kakuro
