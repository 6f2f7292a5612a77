#include "addend/kakuro/generate/pattern.hpp"

#include <bit>
#include <cstring>

namespace addend::kakuro {

void Pattern::start(const Puzzle& layout) {
  const Size size = layout.size;
  stride_ = size.cols + (2 * frame);
  shades_.assign(static_cast<std::size_t>(size.rows + (2 * frame)) * stride_, outside);
  seen_.assign(shades_.size(), 0);
  stamp_ = 0;
  whites_ = 0;
  for (int row = 1; row < size.rows; ++row)
    for (int col = 1; col < size.cols; ++col)
      if (layout.at({row, col}).white) {
        shades_[cell({row, col})] = white_cell;
        ++whites_;
      }
}

Pattern::Blocks Pattern::blocks_at(int cell) const {
  // The 5x5 cells around it, six bits to a row so that no block wraps round. Multiplying gathers
  // the lowest bits of five bytes.
  static_assert(std::endian::native == std::endian::little && black_cell == 1 && white_cell == 2);
  const auto lowest_bits = [](std::uint64_t bytes) {
    return static_cast<std::uint32_t>(((bytes & 0x01'01'01'01'01) * 0x01'02'04'08'10) >> 32) & 31;
  };
  std::uint32_t black = 1U << ((2 * 6) + 2);
  std::uint32_t white = black;
  for (int row = 0; row < 5; ++row) {
    std::uint64_t bytes = 0;
    std::memcpy(&bytes, &shades_[cell + ((row - 2) * stride_) - 2], sizeof bytes);
    black |= lowest_bits(bytes) << (row * 6);
    white |= lowest_bits(bytes >> 1) << (row * 6);
  }
  // Each block is known by its top left corner.
  const std::uint32_t squares = black & (black >> 1) & (black >> 6) & (black >> 7);
  const std::uint32_t threes = white & (white >> 1) & (white >> 2);
  constexpr std::uint32_t square_corners = 0b000110'000110'000000;
  constexpr std::uint32_t wide_corners = 0b000111'000111'000000;
  constexpr std::uint32_t tall_corners = 0b000110'000110'000110;
  const auto count = [](std::uint32_t corners) {
    return corners == 0 ? 0 : std::popcount(corners);
  };
  return {.lumps = count(squares & square_corners),
          .slabs = count(squares & (squares >> 1) & wide_corners) +
                   count(squares & (squares >> 6) & tall_corners),
          .clearings = count(threes & (threes >> 6) & (threes >> 12))};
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

}  // namespace addend::kakuro
