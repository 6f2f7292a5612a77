#pragma once

#include "addend/any_puzzle.hpp"
#include "addend/kakuro/solve/solver.hpp"
#include "addend/trails/solve/solver.hpp"

namespace addend {

// With the answer in place of the player's position. Fails unless there is exactly one.
inline Result<AnyAttempt> with_answer(const AnyAttempt& attempt, Work budget = default_budget) {
  return std::visit(
      [&]<class Attempt>(const Attempt& one) -> Result<AnyAttempt> {
        auto solution = solve(puzzle_of(one), SolveOptions{.budget = budget});
        if (solution.status == Status::unique)
          return Attempt{puzzle_of(one), std::move(solution.answer)};
        if (solution.status == Status::unknown) return fail(budget_error());
        return fail(
            solution.status == Status::none ? ErrorCode::no_answer : ErrorCode::several_answers,
            solution.status == Status::none ? "This puzzle has no answer."
                                            : "This puzzle has more than one answer.");
      },
      attempt);
}

inline AnyAttempt without_answer(const AnyAttempt& answered) {
  return std::visit(
      []<class Attempt>(const Attempt& one) -> AnyAttempt { return Attempt{puzzle_of(one)}; },
      answered);
}

}  // namespace addend
