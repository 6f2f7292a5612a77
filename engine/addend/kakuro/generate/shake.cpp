#include "addend/kakuro/generate/shake.hpp"

#include "addend/kakuro/runs.hpp"

namespace addend::kakuro {
namespace {

constexpr int shakes_tried = 30;
// In rows plus columns. It grows with the tries.
constexpr int least_shaken_distance = 3;
constexpr int tries_for_each_step_further = 2;
constexpr Work shaking_for_each_cell = 30;

}  // namespace

Fill shaken(const Puzzle& draft, const Fill& digits, std::span<const CellIndex> trouble,
            Solver& solver, Random& random, Budget& budget) {
  const Runs runs(draft);
  const Size size = draft.size;
  for (int tries = 0; tries < shakes_tried && !trouble.empty(); ++tries) {
    // What spoils a second answer is often another digit of the same run.
    const CellIndex troubled = random.pick(trouble);
    const Run& run = runs[random.pick(runs.through(troubled))];
    const CellIndex centre = run.cell(random.below(run.length));
    const auto digit = static_cast<Digit>(random.between(1, 9));
    if (draft.cells[centre].given != 0 || digit == digits[centre] ||
        !runs.possible(centre).has(digit))
      continue;
    const int reach = least_shaken_distance + (tries / tries_for_each_step_further);
    Puzzle puzzle = draft;
    for (const CellIndex cell : draft.white_cells())
      if (distance(size.spot(cell), size.spot(centre)) > reach)
        puzzle.cells[cell].given = digits[cell];
    puzzle.cells[centre].given = digit;
    Solution solution = solver.solve(puzzle, {.budget = shaking_for_each_cell * size.cells()});
    budget.spend(solution.work + size.cells());
    if (!solution.answer.empty()) return std::move(solution.answer);
  }
  return digits;
}

}  // namespace addend::kakuro
