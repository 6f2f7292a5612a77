#include "addend/kakuro/outline.hpp"

#include <algorithm>

namespace addend::kakuro {

Region drawn_cells(const Puzzle& puzzle) {
  const Size size = puzzle.size;
  Region inside{size, std::vector<bool>(size.cells(), true)};
  if (!puzzle.outline) return inside;
  const Region blank = Region::where(size, [&](Spot spot) {
    return puzzle.at(spot) == Cell{} && !puzzle.white({spot.row, spot.col + 1}) &&
           !puzzle.white({spot.row + 1, spot.col});
  });
  // A hole is made of 2x2 blocks, so that a black cell beside it does not fray its edge.
  const auto is_in_a_block = [&](Spot spot) {
    const auto [row, col] = spot;
    return blank.has_block_at(spot) || blank.has_block_at({row - 1, col}) ||
           blank.has_block_at({row, col - 1}) || blank.has_block_at({row - 1, col - 1});
  };
  for (const auto& piece : blank.pieces()) {
    const bool is_around =
        std::ranges::any_of(piece, [&](Spot spot) { return blank.is_at_edge(spot); });
    for (const Spot spot : piece)
      inside.cells[size.index(spot)] = !is_around && !is_in_a_block(spot);
  }
  // A black cell at the rim would otherwise leave a notch in it.
  return Region::where(size, [&](Spot spot) {
    const auto [row, col] = spot;
    return inside.has(spot) || (inside.has({row, col - 1}) && inside.has({row, col + 1})) ||
           (inside.has({row - 1, col}) && inside.has({row + 1, col}));
  });
}

}  // namespace addend::kakuro
