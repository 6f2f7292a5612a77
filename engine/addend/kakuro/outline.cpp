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
  const auto shows_open_air = [&](Spot spot) {
    return blank.is_at_edge(spot) || blank.has_block_at(spot);
  };
  for (const auto& piece : blank.pieces())
    if (std::ranges::any_of(piece, shows_open_air))
      for (const Spot spot : piece) inside.cells[size.index(spot)] = false;
  // A black cell at the rim would otherwise leave a notch in it.
  return Region::where(size, [&](Spot spot) {
    const auto [row, col] = spot;
    return inside.has(spot) || (inside.has({row, col - 1}) && inside.has({row, col + 1})) ||
           (inside.has({row - 1, col}) && inside.has({row + 1, col}));
  });
}

}  // namespace addend::kakuro
