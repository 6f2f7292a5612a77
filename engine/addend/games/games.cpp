#include "addend/games/games.hpp"

namespace addend {

const GameFacts& facts(Game game) {
  return *ask(game, []<class Back>(Back) { return &Back::facts; });
}

Game game_of(const AnyAttempt& attempt) {
  return std::visit([](const auto& one) { return game_of(puzzle_of(one)); }, attempt);
}

Size size_of(const AnyAttempt& attempt) {
  return std::visit([](const auto& one) { return puzzle_of(one).size; }, attempt);
}

std::string write_code(const AnyAttempt& attempt) {
  return std::visit([](const auto& one) { return write_code(puzzle_of(one)); }, attempt);
}

Result<AnyAttempt> read_code(std::string_view code) {
  for (const Game game : games)
    if (code.starts_with(facts(game).code_prefix))
      return ask(game, [&]<class Back>(Back) {
        return Back::read_code(code).transform(
            [](const auto& puzzle) { return AnyAttempt(typename Back::Attempt{puzzle}); });
      });
  return fail(damaged_link());
}

Result<AnyAttempt> with_answer(const AnyAttempt& attempt, Work budget) {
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

AnyAttempt without_answer(const AnyAttempt& answered) {
  return std::visit(
      []<class Attempt>(const Attempt& one) -> AnyAttempt { return Attempt{puzzle_of(one)}; },
      answered);
}

}  // namespace addend
