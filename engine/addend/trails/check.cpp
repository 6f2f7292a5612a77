#include "addend/trails/check.hpp"

#include <fmt/format.h>

#include "addend/core/words.hpp"

namespace addend::trails {
namespace {

std::vector<Problem> why_no_answer(const Board& board, Budget& budget) {
  std::vector<Problem> problems;
  const int target = board.rules.target;
  const Geometry geometry(board.size);
  for (Cells left = board.cells(); !left.empty();) {
    const Cells area = geometry.first_area(left);
    left -= area;
    if (const int sum = board.sum(area); sum % target != 0)
      problems.push_back(
          {"area_sum",
           fmt::format("The digits{} add up to {}, which is {} over a multiple of {} and {} under "
                       "the next.",
                       area == board.cells()
                           ? ""
                           : " of the area at " + place_name(board.size.spot(area.first())),
                       sum, sum % target, target, target - (sum % target)),
           area.list()});
  }
  if (Catalogue catalogue; catalogue.list(board, board.cells(), budget))
    for (const CellIndex cell : board.cells().list())
      if (!catalogue.any_through(cell, catalogue.all()))
        problems.push_back({"no_line",
                            fmt::format("No line can cover {}.", place_name(board.size.spot(cell))),
                            {cell}});
  if (problems.empty())
    problems.push_back({"no_cover", "Every way of drawing lines leaves some cell over.", {}});
  return problems;
}

// The total tells what each cell would have to be, if it is the one that was mistyped.
std::vector<Repair<int>> mistyped_digits(Board board, Budget& budget) {
  std::vector<Repair<int>> repairs;
  const int total = board.sum(board.cells());
  Solver solver;
  for (const CellIndex cell : board.cells().list())
    for (int digit = 1, old = board.digits[cell]; digit <= 9 && !budget.spent(); ++digit) {
      if (digit == old || (total - old + digit) % board.rules.target != 0) continue;
      board.digits[cell] = digit;
      const Solution solution = solver.solve(board, {.budget = budget.left()});
      board.digits[cell] = old;
      budget.spend(solution.work + 1);
      if (solution.answer.empty()) continue;
      repairs.push_back(
          {fmt::format("Change the {} in {} to {}.", old, place_name(board.size.spot(cell)), digit),
           {{cell, digit}},
           solution.status});
    }
  return repairs;
}

}  // namespace

std::vector<Problem> find_problems(const Board& board, const Solution& solution, Work allowed) {
  if (solution.status == Status::multiple)
    return {{"multiple_answers",
             "The board has more than one answer. Two of them differ in these cells.",
             differences(solution)}};
  Budget budget(allowed / 40);
  return solution.status == Status::none ? why_no_answer(board, budget) : std::vector<Problem>{};
}

Diagnosis<int> check(const Attempt& attempt, Work allowed) {
  const Solution solution = solve(attempt.board, {.budget = allowed});
  Diagnosis<int> diagnosis{solution.status, find_problems(attempt.board, solution, allowed)};
  if (Budget budget(allowed / 4); solution.status == Status::none)
    diagnosis.repairs = mistyped_digits(attempt.board, budget);
  diagnosis.doubt =
      doubt_between(put_best_first(diagnosis.repairs, &Repair<int>::status), "digits");
  const std::vector<std::string> faults = faults_of(attempt);
  for (std::size_t index = 0; index < faults.size(); ++index)
    if (!faults[index].empty())
      diagnosis.problems.push_back({"illegal_line", faults[index], attempt.lines[index]});
  return diagnosis;
}

Diagnosis<int> check_so_far(const Attempt& /*attempt*/, Work /*allowed*/) {
  return {Status::unknown};
}

}  // namespace addend::trails
