#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "addend/kakuro/puzzle.hpp"

namespace addend::kakuro {

// Black and white cells while a layout is being drawn, with the questions that drawing asks of
// them. Cells have numbers of their own here, in a frame wide enough that no look needs a bound.
class Pattern {
 public:
  // What `cell` would be part of, with the eight cells around it and theirs.
  struct Blocks {
    int lumps;      // 2x2 and black, if it were black.
    int slabs;      // 2x3 or 3x2, likewise.
    int clearings;  // 3x3 and white, if it were white.
  };

  // The black cells of `layout` are outside the pattern, and never flip.
  void start(const Puzzle& layout);

  [[nodiscard]] int cell(Spot spot) const {
    return ((spot.row + frame) * stride_) + spot.col + frame;
  }
  [[nodiscard]] Spot spot(int cell) const {
    return {(cell / stride_) - frame, (cell % stride_) - frame};
  }
  [[nodiscard]] std::array<int, 2> steps() const { return {1, stride_}; }
  [[nodiscard]] bool inner(int cell) const { return shades_[cell] != outside; }
  [[nodiscard]] bool white(int cell) const { return shades_[cell] == white_cell; }
  [[nodiscard]] bool black(int cell) const { return shades_[cell] == black_cell; }
  [[nodiscard]] int limit() const { return static_cast<int>(shades_.size()); }
  [[nodiscard]] int whites() const { return whites_; }

  void flip(int cell) {
    whites_ += white(cell) ? -1 : 1;
    shades_[cell] ^= white_cell | black_cell;
  }

  // The white cells in a line from `cell`, not counting it.
  [[nodiscard]] int whites_beyond(int cell, int step) const {
    int count = 0;
    while (white(cell += step)) ++count;
    return count;
  }

  [[nodiscard]] Blocks blocks_at(int cell) const;

  // Whether the white cells are sure to stay in one piece if `cell` flips.
  bool stays_joined(int cell);

 private:
  static constexpr int frame = 4;
  static constexpr std::uint8_t outside = 0;
  static constexpr std::uint8_t black_cell = 1;
  static constexpr std::uint8_t white_cell = 2;

  int stride_ = 0;
  int whites_ = 0;
  std::vector<std::uint8_t> shades_;
  std::vector<std::uint32_t> seen_;
  std::uint32_t stamp_ = 0;
};

}  // namespace addend::kakuro
