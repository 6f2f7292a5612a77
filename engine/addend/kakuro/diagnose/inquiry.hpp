#pragma once

#include <algorithm>

#include "addend/core/diagnosis.hpp"
#include "addend/kakuro/runs.hpp"
#include "addend/kakuro/solve/solver.hpp"

namespace addend::kakuro {

// The puzzle under diagnosis, and the means to try changes to it.
class Inquiry {
 public:
  Inquiry(const Puzzle& puzzle, Work budget) : puzzle(puzzle), runs(puzzle), budget(budget) {}

  // No one trial may use up the budget, so a hard one is left undecided.
  Solution try_out(const Puzzle& changed, std::uint64_t count_up_to = 0, Work for_each_run = 400) {
    if (budget.spent()) return {.status = Status::unknown};
    Solution solution = solver_.solve(
        changed, {count_up_to, std::min(budget.left(), for_each_run * (runs.limit() + 50))});
    budget.spend(solution.work + runs.limit());
    return solution;
  }

  const Puzzle& puzzle;
  const Runs runs;
  Budget budget;

 private:
  Solver solver_;
};

// A run that starts at the top or left edge has no cell for a sum.
inline bool has_clue_cell(const Run& run, Size size) {
  return (run.direction == across ? size.spot(run.first).col : size.spot(run.first).row) > 0;
}

// Whether so many runs have no sum that it is too early for repairs.
inline bool still_being_copied(const Runs& runs) {
  return std::ranges::count_if(runs.all(),
                               [](const Run& run) { return run.sum == 0 && run.length > 1; }) > 3;
}

// White cells that runs join. Its across sums and its down sums add up the same digits.
struct WhiteArea {
  std::vector<RunIndex> runs;  // From the first outwards.
  std::array<int, 2> totals{};
  int missing_sums = 0;

  [[nodiscard]] int surplus(Direction direction) const {
    return totals[direction] - totals[direction ^ 1];
  }
};

WhiteArea area_around(const Runs& runs, RunIndex first);
std::vector<WhiteArea> white_areas(const Runs& runs);

// Faults that show without solving.
std::vector<Problem> plain_faults(const Inquiry& inquiry);

// Small sets of runs that cannot all hold, for a puzzle with no answer. They share no run.
std::vector<std::vector<RunIndex>> find_conflicts(Inquiry& inquiry);

// Repairs of one copying slip. Each must touch one of the `faulty` cells, if any are named.
std::vector<Repair<Cell>> repair_slips(Inquiry& inquiry, Status status,
                                       std::span<const CellIndex> faulty);

// Ways to leave one answer of several.
std::vector<Repair<Cell>> repair_ambiguity(Inquiry& inquiry, const Solution& solution);

// The cells in which `after` differs.
std::vector<Repair<Cell>::Change> changes_between(const Puzzle& before, const Puzzle& after);

// "the 24 across at row 2, column 1", or "the across run from row 2, column 2" if it has no sum.
std::string run_title(const Run& run, Size size);
// With the cell of each sum.
std::vector<CellIndex> cells_of(const Runs& runs, std::span<const RunIndex> some);

}  // namespace addend::kakuro
