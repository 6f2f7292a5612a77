#pragma once

#include <vector>

#include "addend/core/grid.hpp"

namespace addend {

// Some of a grid's cells.
struct Region {
  Size size;
  std::vector<bool> cells;  // In reading order.

  static Region where(Size size, auto belongs) {
    Region region{size, std::vector<bool>(size.cells())};
    for (int cell = 0; cell < size.cells(); ++cell) region.cells[cell] = belongs(size.spot(cell));
    return region;
  }

  [[nodiscard]] bool has(Spot spot) const { return size.holds(spot) && cells[size.index(spot)]; }
  // Whether it has the 2x2 block whose top left cell that is.
  [[nodiscard]] bool has_block_at(Spot spot) const {
    const auto [row, col] = spot;
    return has(spot) && has({row, col + 1}) && has({row + 1, col}) && has({row + 1, col + 1});
  }
  [[nodiscard]] bool is_at_edge(Spot spot) const {
    return spot.row == 0 || spot.col == 0 || spot.row + 1 == size.rows || spot.col + 1 == size.cols;
  }
  // Its parts, within each of which cells are joined side to side.
  [[nodiscard]] std::vector<std::vector<Spot>> pieces() const;
};

}  // namespace addend
