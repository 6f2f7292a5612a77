#pragma once

#include <cstdint>
#include <vector>

#include "addend/core/error.hpp"
#include "addend/core/grid.hpp"
#include "addend/kakuro/digits.hpp"

namespace addend::kakuro {

inline constexpr int longest_side = 128;

Result<void> check_size(Size size);

// A white cell, perhaps with a given digit, or a black one, perhaps with sums. 0 is "none".
struct Cell {
  bool white = false;
  Digit given = 0;
  std::uint8_t across = 0;
  std::uint8_t down = 0;

  static constexpr Cell blank(Digit given = 0) { return {.white = true, .given = given}; }
  static constexpr Cell clue(int down, int across) {
    return {.across = static_cast<std::uint8_t>(across), .down = static_cast<std::uint8_t>(down)};
  }

  bool operator==(const Cell&) const = default;
};

// A digit for each cell in reading order, with 0 for black and empty cells.
using Fill = std::vector<Digit>;

struct Puzzle {
  Size size;
  std::vector<Cell> cells;  // In reading order.
  bool outline = false;     // It has a shape of its own: see outline.hpp.

  Puzzle() = default;
  explicit Puzzle(Size size) : size(size), cells(size.cells()) {}

  [[nodiscard]] Cell& at(Spot spot) { return cells[size.index(spot)]; }
  [[nodiscard]] const Cell& at(Spot spot) const { return cells[size.index(spot)]; }
  [[nodiscard]] bool white(Spot spot) const { return size.holds(spot) && at(spot).white; }

  [[nodiscard]] std::vector<CellIndex> white_cells() const {
    std::vector<CellIndex> found;
    for (int cell = 0; cell < size.cells(); ++cell)
      if (cells[cell].white) found.push_back(cell);
    return found;
  }

  bool operator==(const Puzzle&) const = default;
};

}  // namespace addend::kakuro
