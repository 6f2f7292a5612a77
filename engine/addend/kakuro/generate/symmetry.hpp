#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "addend/core/grid.hpp"

namespace addend::kakuro {

// Of the inner cells: those below the top row and right of the left column.
enum class Symmetry : std::uint8_t { half_turn, mirror, none, quarter_turn, diagonal };
inline constexpr std::array symmetries{Symmetry::half_turn, Symmetry::quarter_turn,
                                       Symmetry::mirror, Symmetry::diagonal, Symmetry::none};

constexpr std::string_view name(Symmetry symmetry) {
  return std::array{"half-turn", "mirror", "none", "quarter-turn",
                    "diagonal"}[static_cast<int>(symmetry)];
}

constexpr bool suits(Symmetry symmetry, Size size) {
  return size.rows == size.cols ||
         (symmetry != Symmetry::quarter_turn && symmetry != Symmetry::diagonal);
}

// The inner cell that must have the same colour.
constexpr Spot image_of(Spot spot, Symmetry symmetry, Size size) {
  switch (symmetry) {
    case Symmetry::half_turn: return {size.rows - spot.row, size.cols - spot.col};
    case Symmetry::mirror: return {spot.row, size.cols - spot.col};
    case Symmetry::quarter_turn: return {spot.col, size.rows - spot.row};
    case Symmetry::diagonal: return {spot.col, spot.row};
    case Symmetry::none: break;
  }
  return spot;
}

}  // namespace addend::kakuro
