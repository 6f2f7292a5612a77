#include "addend/trails/solve/solver.hpp"

#include <algorithm>

namespace addend::trails {
namespace {

// This needs no list of lines, so it decides even boards that have too many.
bool areas_add_up(const Board& board, Cells free) {
  const Geometry geometry(board.size);
  while (!free.empty()) {
    const Cells area = geometry.first_area(free);
    if (board.sum(area) % board.rules.target != 0) return false;
    free -= area;
  }
  return true;
}

}  // namespace

std::vector<Line> lines_of(const Catalogue& catalogue, const Cover& cover) {
  std::vector<Line> lines;
  lines.reserve(cover.size());
  for (const int line : cover) lines.push_back(line_through(catalogue.board(), catalogue[line]));
  std::ranges::sort(lines);
  return lines;
}

std::vector<CellIndex> differences(const Solution& solution) {
  Cells cells;
  for (const Line& line : solution.other)
    if (!std::ranges::contains(solution.answer, line)) cells |= Cells::of(line);
  return cells.list();
}

std::optional<bool> Solver::winnable(const Board& board, Cells free, Work allowed) {
  if (!areas_add_up(board, free)) return false;
  Budget budget(allowed);
  if (catalogue_.list(board, free, budget) && search_.count(catalogue_, 1, budget) > 0) return true;
  return budget.spent() ? std::nullopt : std::optional(false);
}

Solution Solver::solve(const Board& board, const SolveOptions& options) {
  if (!areas_add_up(board, board.cells())) return {};
  Budget budget(options.budget);
  Solution solution;
  const std::int64_t found =
      catalogue_.list(board, board.cells(), budget) ? search_.count(catalogue_, 2, budget) : 0;
  const Cover first = found > 0 ? search_.cover(0) : Cover{};
  const Cover second = found > 1 ? search_.cover(1) : Cover{};
  if (budget.spent())
    return {.status = Status::unknown, .answers_exact = false, .work = options.budget};
  solution.status = found == 0 ? Status::none : found == 1 ? Status::unique : Status::multiple;
  solution.answer = lines_of(catalogue_, first);
  solution.other = lines_of(catalogue_, second);
  solution.answers = found;
  solution.answers_exact = found < 2;

  if (found == 2 && options.count_up_to > 0) {
    // One past the limit tells "exactly the limit" from "more".
    const auto limit = static_cast<std::int64_t>(
        std::min<std::uint64_t>(options.count_up_to, std::uint64_t{1} << 61));
    const std::int64_t counted =
        std::max<std::int64_t>(search_.count(catalogue_, limit + 1, budget), 2);
    solution.answers = std::min(counted, limit);
    solution.answers_exact = counted <= limit && !budget.spent();
  }
  solution.work = options.budget - budget.left();
  return solution;
}

}  // namespace addend::trails
