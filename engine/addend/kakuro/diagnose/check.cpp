#include "addend/kakuro/diagnose/check.hpp"

#include <fmt/format.h>

#include "addend/core/lists.hpp"
#include "addend/core/words.hpp"
#include "addend/kakuro/diagnose/inquiry.hpp"
#include "addend/kakuro/reason/hint.hpp"

namespace addend::kakuro {
namespace {

Problem conflict_problem(const Inquiry& inquiry, const std::vector<RunIndex>& conflict) {
  const Size size = inquiry.puzzle.size;
  Problem problem{"conflict", {}, cells_of(inquiry.runs, conflict)};
  std::vector<std::string> names;
  for (const RunIndex index : sorted_once(conflict)) {
    const Run& run = inquiry.runs[index];
    names.push_back(run.sum != 0 ? fmt::format("{} {} at {}", run.sum, name(run.direction),
                                               short_name(size.spot(run.clue())))
                                 : run_title(run, size));
  }
  const bool with_givens = std::ranges::any_of(
      problem.cells, [&](CellIndex cell) { return inquiry.puzzle.cells[cell].given != 0; });
  problem.message =
      fmt::format("{} cannot {}{}.",
                  names.size() > 8 ? fmt::format("These {} runs, from {},", names.size(),
                                                 place_name(size.spot(problem.cells[0])))
                                   : capitalised(listed(names)),
                  names.size() == 1   ? "hold"
                  : names.size() == 2 ? "both hold"
                                      : "all hold",
                  with_givens ? " with the given digits" : "");
  return problem;
}

std::vector<Problem> problems_of(Inquiry& inquiry, const Solution& solution) {
  std::vector<Problem> problems = plain_faults(inquiry);
  if (solution.status == Status::none)
    for (const auto& conflict : find_conflicts(inquiry))
      if (conflict.size() > 1 ||
          std::ranges::count(problems, "repeated_given", &Problem::code) == 0)
        problems.push_back(conflict_problem(inquiry, conflict));
  // Totals tell least about where to look.
  order_by(problems, [](const Problem& problem) { return problem.code == "totals_differ"; });
  if (solution.status == Status::multiple)
    problems.push_back(
        {"multiple_answers",
         fmt::format("The puzzle has more than one answer. Two of them differ in {}, from {}.",
                     counted(differences(solution).size(), "cell"),
                     place_name(inquiry.puzzle.size.spot(differences(solution)[0]))),
         differences(solution)});
  return problems;
}

// With no answer, one slip lies in every fault, and the smallest leaves the least to try. Otherwise
// it is where a sum is missing, or the answers differ.
std::vector<CellIndex> suspects(const std::vector<Problem>& problems, Status status) {
  std::vector<CellIndex> found;
  for (const auto& [code, message, cells] : problems) {
    if (status != Status::none)
      found.insert(found.end(), cells.begin(), cells.end());
    else if (code != "missing_sum" && code != "totals_differ" &&
             (found.empty() || cells.size() < found.size()))
      found = cells;
  }
  return found;
}

void add_wrong_entries(const Attempt& attempt, Work budget, std::vector<Problem>& problems) {
  const auto wrong = find_mistakes(attempt, budget);
  for (const CellIndex cell : wrong.value_or(std::vector<CellIndex>{}))
    problems.push_back(
        {"wrong_entry",
         fmt::format("Your {} in {} is wrong; that is no fault of the puzzle.", attempt.entry(cell),
                     place_name(attempt.puzzle.size.spot(cell))),
         {cell}});
}

}  // namespace

std::vector<Problem> find_problems(const Puzzle& puzzle, const Solution& solution, Work budget) {
  Inquiry inquiry(puzzle, budget / 40);
  return problems_of(inquiry, solution);
}

Diagnosis<Cell> check(const Attempt& attempt, Work budget) {
  const Solution solution = solve(attempt.puzzle, {.budget = budget});
  Diagnosis<Cell> diagnosis{solution.status, find_problems(attempt.puzzle, solution, budget)};
  if (solution.status == Status::unknown) return diagnosis;

  Inquiry inquiry(attempt.puzzle, budget / 8);
  if (solution.status == Status::none || !still_being_copied(inquiry.runs)) {
    diagnosis.repairs =
        repair_slips(inquiry, solution.status, suspects(diagnosis.problems, solution.status));
    if (solution.status == Status::multiple)
      std::ranges::move(repair_ambiguity(inquiry, solution), std::back_inserter(diagnosis.repairs));
    order_by(diagnosis.repairs, &Repair<Cell>::status);
  }
  if (!solution.answer.empty() && !attempt.entries.empty())
    add_wrong_entries(attempt, budget, diagnosis.problems);
  return diagnosis;
}

}  // namespace addend::kakuro
