#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "addend/core/grid.hpp"

namespace addend::trails {

inline constexpr int longest_side = 12;
inline constexpr int most_cells = longest_side * longest_side;

// A set of a board's cells, a bit for each in reading order.
class Cells {
 public:
  static constexpr Cells only(int cell) {
    Cells cells;
    cells.add(cell);
    return cells;
  }
  static constexpr Cells of(std::span<const CellIndex> list) {
    Cells cells;
    for (const CellIndex cell : list) cells.add(cell);
    return cells;
  }

  constexpr void add(unsigned cell) { words_[cell / 64] |= std::uint64_t{1} << (cell % 64); }
  constexpr void remove(unsigned cell) { words_[cell / 64] &= ~(std::uint64_t{1} << (cell % 64)); }
  [[nodiscard]] constexpr bool has(unsigned cell) const {
    return ((words_[cell / 64] >> (cell % 64)) & 1) != 0;
  }
  [[nodiscard]] constexpr bool empty() const { return (words_[0] | words_[1] | words_[2]) == 0; }
  [[nodiscard]] constexpr bool within(Cells other) const { return (*this - other).empty(); }
  [[nodiscard]] constexpr int count() const {
    return std::popcount(words_[0]) + std::popcount(words_[1]) + std::popcount(words_[2]);
  }
  [[nodiscard]] constexpr CellIndex first() const {
    if (words_[0] != 0) return std::countr_zero(words_[0]);
    return words_[1] != 0 ? 64 + std::countr_zero(words_[1]) : 128 + std::countr_zero(words_[2]);
  }
  [[nodiscard]] constexpr std::uint32_t hash() const {
    const std::uint64_t mixed =
        words_[0] ^ (words_[1] * 0x94d049bb133111eb) ^ (words_[2] * 0xbf58476d1ce4e5b9);
    return ((mixed ^ (mixed >> 29)) * 0x9e3779b97f4a7c15) >> 32;
  }

  constexpr void for_each(auto visit) const {
    for (int word = 0; word < 3; ++word)
      for (std::uint64_t bits = words_[word]; bits != 0; bits &= bits - 1)
        visit(static_cast<CellIndex>((word * 64) + std::countr_zero(bits)));
  }
  [[nodiscard]] std::vector<CellIndex> list() const {
    std::vector<CellIndex> cells;
    for_each([&](CellIndex cell) { cells.push_back(cell); });
    return cells;
  }

  // By 1 to 63 places.
  constexpr Cells operator<<(int by) const {
    return {words_[0] << by, (words_[1] << by) | (words_[0] >> (64 - by)),
            (words_[2] << by) | (words_[1] >> (64 - by))};
  }
  constexpr Cells operator>>(int by) const {
    return {(words_[0] >> by) | (words_[1] << (64 - by)),
            (words_[1] >> by) | (words_[2] << (64 - by)), words_[2] >> by};
  }
  constexpr Cells operator&(Cells other) const {
    return {words_[0] & other.words_[0], words_[1] & other.words_[1], words_[2] & other.words_[2]};
  }
  constexpr Cells operator|(Cells other) const {
    return {words_[0] | other.words_[0], words_[1] | other.words_[1], words_[2] | other.words_[2]};
  }
  constexpr Cells operator-(Cells other) const {
    return {words_[0] & ~other.words_[0], words_[1] & ~other.words_[1],
            words_[2] & ~other.words_[2]};
  }
  constexpr Cells& operator|=(Cells other) { return *this = *this | other; }
  constexpr Cells& operator-=(Cells other) { return *this = *this - other; }
  constexpr bool operator==(const Cells& other) const {
    return ((words_[0] ^ other.words_[0]) | (words_[1] ^ other.words_[1]) |
            (words_[2] ^ other.words_[2])) == 0;
  }

  constexpr Cells() = default;

 private:
  constexpr Cells(std::uint64_t low, std::uint64_t middle, std::uint64_t high)
      : words_{low, middle, high} {}

  std::array<std::uint64_t, 3> words_{};
};

// Which cells of a grid touch.
class Geometry {
 public:
  Geometry() = default;
  explicit Geometry(Size size) : cols_(size.cols) {
    for (int row = 0; row < size.rows; ++row) {
      left_edge_.add(size.index({row, 0}));
      right_edge_.add(size.index({row, size.cols - 1}));
    }
  }

  // The cells and their neighbours; perhaps also some below the last row.
  [[nodiscard]] Cells around(Cells cells) const {
    return cells | ((cells - right_edge_) << 1) | ((cells - left_edge_) >> 1) | (cells << cols_) |
           (cells >> cols_);
  }

  // The piece of `free` that holds its first cell.
  [[nodiscard]] Cells first_area(Cells free) const {
    Cells area = Cells::only(free.first());
    for (Cells before; before != area && area != free;) {
      before = area;
      area = around(area) & free;
    }
    return area;
  }

 private:
  int cols_ = 1;
  Cells left_edge_;
  Cells right_edge_;
};

}  // namespace addend::trails
