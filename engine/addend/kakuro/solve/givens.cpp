#include "addend/kakuro/solve/givens.hpp"

#include <utility>

namespace addend::kakuro {

bool drop_needless_givens(Puzzle& puzzle, std::span<const CellIndex> cells, Budget& budget) {
  Solver solver;
  for (const CellIndex cell : cells) {
    const Digit given = std::exchange(puzzle.cells[cell].given, 0);
    const Solution solution = solver.solve(puzzle, {.budget = budget.left()});
    budget.spend(solution.work);
    if (solution.status == Status::unknown) return false;
    if (solution.status != Status::unique) puzzle.cells[cell].given = given;
  }
  return true;
}

}  // namespace addend::kakuro
