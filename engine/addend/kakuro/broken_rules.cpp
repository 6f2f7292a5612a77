#include "addend/kakuro/broken_rules.hpp"

#include <fmt/format.h>

#include "addend/core/words.hpp"

namespace addend::kakuro {

Tally tally_of(const Attempt& attempt, const Run& run) {
  Tally tally;
  for (const CellIndex cell : run) {
    const Digit digit = attempt.digit(cell);
    tally.total += digit;
    tally.filled += digit != 0 ? 1 : 0;
    tally.repeated |= tally.placed & Digits::only(digit);
    tally.placed |= Digits::only(digit);
  }
  if (!tally.repeated.empty())
    tally.state = RunState::repeats;
  else if (tally.filled == run.length)
    tally.state = run.sum == 0 || tally.total == run.sum ? RunState::right : RunState::wrong;
  else if (run.sum != 0 && tally.total >= run.sum)
    tally.state = RunState::over;
  return tally;
}

std::vector<CellIndex> guilty_cells(const Attempt& attempt, const Run& run) {
  const Tally tally = tally_of(attempt, run);
  std::vector<CellIndex> cells;
  if (!tally.breaks_a_rule()) return cells;
  const Digits guilty = tally.state == RunState::repeats ? tally.repeated : Digits::all();
  for (const CellIndex cell : run)
    if (guilty.has(attempt.digit(cell))) cells.push_back(cell);
  return cells;
}

std::string broken_rule(const Attempt& attempt, const Run& run) {
  const Tally tally = tally_of(attempt, run);
  const Digit repeat = tally.repeated.lowest();
  int times = 0;
  for (const CellIndex cell : run) times += attempt.digit(cell) == repeat ? 1 : 0;
  const std::string fault =
      tally.state == RunState::repeats
          ? fmt::format("has {} {}", repeat, times == 2 ? "twice" : counted(times, "time"))
      : tally.state == RunState::wrong
          ? fmt::format("adds up to {}, not {}", tally.total, run.sum)
          : fmt::format("is to make {}, but has {} already, with {} empty", run.sum, tally.total,
                        counted(run.length - tally.filled, "cell"));
  return fmt::format("the {} run from {} {}", name(run.direction),
                     place_name(attempt.puzzle.size.spot(run.first)), fault);
}

std::vector<Problem> broken_rules(const Attempt& attempt) {
  std::vector<Problem> problems;
  if (attempt.entries.empty()) return problems;
  const Runs runs(attempt.puzzle);
  for (const Run& run : runs.all()) {
    std::vector<CellIndex> cells = guilty_cells(attempt, run);
    if (std::ranges::all_of(cells,
                            [&](CellIndex cell) { return attempt.puzzle.cells[cell].given != 0; }))
      continue;
    problems.push_back({tally_of(attempt, run).repeated.empty() ? "broken_sum" : "repeated_entry",
                        fmt::format("With your digits, {}.", broken_rule(attempt, run)),
                        std::move(cells)});
  }
  return problems;
}

}  // namespace addend::kakuro
