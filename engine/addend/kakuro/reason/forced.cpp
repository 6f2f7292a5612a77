#include "addend/kakuro/reason/forced.hpp"

#include <utility>

namespace addend::kakuro {

Result<Solution> some_answers(const Puzzle& puzzle, Budget& budget) {
  Solution solution = solve(puzzle, {.budget = budget.left()});
  budget.spend(solution.work);
  if (solution.status == Status::unknown) return fail(budget_error());
  if (solution.status == Status::none)
    return fail(ErrorCode::no_answer, "This puzzle has no answer.");
  return solution;
}

ForcedDigits::ForcedDigits(Puzzle puzzle, const Solution& solution)
    : puzzle_(std::move(puzzle)),
      unique_(solution.status == Status::unique),
      agreed_(solution.answer) {
  compare(solution.other);
}

void ForcedDigits::compare(const Fill& other) {
  for (std::size_t cell = 0; cell < other.size(); ++cell)
    if (other[cell] != agreed_[cell]) agreed_[cell] = 0;
}

bool ForcedDigits::is_forced(CellIndex cell, Digits marks, Budget& budget) {
  for (const Digit digit : marks - Digits::only(agreed_[cell])) {
    if (unique_ || agreed_[cell] == 0 || budget.spent()) break;
    puzzle_.cells[cell].given = digit;
    const Solution solution = solver_.solve(puzzle_, {.budget = budget.left()});
    puzzle_.cells[cell].given = 0;
    budget.spend(solution.work);
    compare(solution.answer);
    compare(solution.other);
  }
  return agreed_[cell] != 0 && !budget.spent();
}

bool ForcedDigits::place_digit(Reasoner& reasoner, Budget& budget) {
  if (reasoner.place_digit(budget)) return true;
  const Position& position = reasoner.position();
  for (CellIndex cell = 0; cell < agreed_.size() && !budget.spent(); ++cell) {
    if (!position.open(cell) || !is_forced(cell, position.marks(cell), budget)) continue;
    reasoner.take({.technique = Technique::search, .digit = agreed_[cell], .cell = cell});
    return true;
  }
  return false;
}

}  // namespace addend::kakuro
