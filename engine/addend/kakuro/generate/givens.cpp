#include "addend/kakuro/generate/givens.hpp"

#include <algorithm>

#include "addend/kakuro/reason/reasoner.hpp"
#include "addend/kakuro/solve/givens.hpp"

namespace addend::kakuro {

void give_a_share(Draft& draft, int percent, std::optional<Level> level, Random& random,
                  Budget& budget) {
  std::vector<CellIndex> cells = draft.whites();
  const auto wanted = std::min(((cells.size() * percent) + 50) / 100, cells.size() - 1);
  std::erase_if(cells, [&](CellIndex cell) { return draft.pinned(cell); });
  random.shuffle(cells);
  if (level > Level::easy) {
    Reasoner below(Position(draft.puzzle(), {}), draft.digits(),
                   levels[static_cast<int>(*level) - 1], {});
    while (below.place_digit(budget)) {
    }
    std::ranges::stable_sort(cells, {},
                             [&](CellIndex cell) { return below.position().open(cell); });
  }
  cells.resize(std::min(wanted, cells.size()));
  for (const CellIndex cell : cells) draft.set_given(cell, true);
}

std::optional<int> drop_needless_givens(Draft& draft, Random& random, Budget& budget) {
  std::vector<CellIndex> givens = draft.whites();
  std::erase_if(givens, [&](CellIndex cell) { return draft.layout().cells[cell].given == 0; });
  random.shuffle(givens);
  Puzzle puzzle = draft.puzzle();
  if (!drop_needless_givens(puzzle, givens, budget)) return std::nullopt;
  int dropped = 0;
  for (const CellIndex cell : givens)
    if (puzzle.cells[cell].given == 0) {
      draft.set_given(cell, false);
      ++dropped;
    }
  return dropped;
}

}  // namespace addend::kakuro
