// Filtering fails near a slip, so the runs around that place are taken until they have no answer by
// themselves. Then each that is not needed for the clash is dropped.

#include "addend/kakuro/diagnose/inquiry.hpp"
#include "addend/kakuro/solve/candidates.hpp"

namespace addend::kakuro {
namespace {

constexpr std::size_t most_conflicts = 8;

// A trial that is left undecided keeps its runs, so the set is a true conflict either way.
bool clash(Inquiry& inquiry, const Puzzle& whole, const Runs& runs,
           std::span<const RunIndex> some) {
  Puzzle part(whole.size);
  for (const RunIndex index : some) {
    if (runs[index].sum != 0) sum_of(part, runs[index]) = runs[index].sum;
    for (const CellIndex cell : runs[index]) part.cells[cell] = whole.cells[cell];
  }
  return inquiry.try_out(part, 0, 10).status == Status::none;
}

// 0 if filtering finds nothing wrong.
RunIndex run_that_fails(const Puzzle& puzzle, const Runs& runs, Budget& budget) {
  Candidates candidates;
  if (candidates.start(runs, puzzle))
    return candidates.settle(budget) ? 0 : candidates.failed_run();
  for (const CellIndex cell : puzzle.white_cells()) {
    const Digit given = puzzle.cells[cell].given;
    if (given != 0 ? !runs.possible(cell).has(given) : runs.possible(cell).empty())
      return runs.through(cell)[across];
  }
  return 0;
}

// Drops halves, then quarters and so on, from the far end.
std::vector<RunIndex> pared_down(Inquiry& inquiry, const Puzzle& puzzle, const Runs& runs,
                                 std::vector<RunIndex> kept) {
  for (std::size_t step = kept.size() / 2; step > 0; step /= 2)
    for (std::size_t end = kept.size(); end > 0 && !inquiry.budget.spent();
         end -= std::min(step, end)) {
      std::vector<RunIndex> fewer = kept;
      fewer.erase(fewer.begin() + (end - std::min(step, end)), fewer.begin() + end);
      if (!fewer.empty() && clash(inquiry, puzzle, runs, fewer)) kept = std::move(fewer);
    }
  return kept;
}

std::vector<RunIndex> conflict_near(Inquiry& inquiry, const Puzzle& puzzle, const Runs& runs,
                                    RunIndex failed) {
  const std::vector<RunIndex> outwards = area_around(runs, failed).runs;
  std::size_t count = 4;
  while (count < outwards.size() && !clash(inquiry, puzzle, runs, {outwards.data(), count}))
    count *= 2;
  // The whole area may fail by its totals alone, which would point nowhere.
  if (count >= outwards.size() && outwards.size() > 4 &&
      clash(inquiry, puzzle, runs, {outwards.data(), outwards.size() - 1}))
    count = outwards.size() - 1;
  return pared_down(inquiry, puzzle, runs,
                    {outwards.begin(), outwards.begin() + std::min(count, outwards.size())});
}

}  // namespace

std::vector<std::vector<RunIndex>> find_conflicts(Inquiry& inquiry) {
  std::vector<std::vector<RunIndex>> conflicts;
  // What is already known to be wrong is set aside, to see whether anything else is.
  Puzzle rest = inquiry.puzzle;
  for (Cell& cell : rest.cells) cell.across = cell.down = 0;
  for (const Run& run : inquiry.runs.all()) {
    if (run.length > longest_run) return conflicts;
    if (run.sum != 0 && !run.possible.empty()) sum_of(rest, run) = run.sum;
  }
  while (conflicts.size() < most_conflicts && !inquiry.budget.spent()) {
    const Runs runs(rest);
    const RunIndex failed = run_that_fails(rest, runs, inquiry.budget);
    if (failed == 0) break;
    for (const RunIndex index :
         conflicts.emplace_back(conflict_near(inquiry, rest, runs, failed))) {
      if (runs[index].sum != 0) sum_of(rest, runs[index]) = 0;
      for (const CellIndex cell : runs[index]) rest.cells[cell].given = 0;
    }
  }
  if (!conflicts.empty() || rest != inquiry.puzzle) return conflicts;
  // Only search shows the fault. Where the totals do not explain it, every run is a suspect.
  for (const WhiteArea& area : white_areas(inquiry.runs))
    if (area.missing_sums == 0 && area.surplus(across) != 0) return conflicts;
  std::vector<RunIndex> all;
  for (int run = 1; run < inquiry.runs.limit(); ++run) all.push_back(run);
  return {pared_down(inquiry, rest, inquiry.runs, std::move(all))};
}

}  // namespace addend::kakuro
