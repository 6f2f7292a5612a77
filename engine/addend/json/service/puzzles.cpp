// The requests about puzzles, which keep no state.

#include "addend/any_code.hpp"
#include "addend/any_solver.hpp"
#include "addend/daily/daily.hpp"
#include "addend/json/entry.hpp"
#include "addend/json/kakuro.hpp"
#include "addend/json/kakuro_reasons.hpp"
#include "addend/json/service/methods.hpp"
#include "addend/json/trails.hpp"
#include "addend/kakuro/diagnose/check.hpp"
#include "addend/trails/check.hpp"

namespace addend::json {
namespace {

// Calls `serve` with the request's puzzle, of whichever game.
template <class Serve>
Json with_puzzle(const Request& request, Serve serve) {
  const AnyAttempt attempt = accepted(read_any(request["puzzle"]));
  Json result = std::visit(serve, attempt);
  result.add("kind", name(game_of(attempt)));
  return result;
}

Json hint_any(const Request& request) {
  return with_puzzle(request, [&](const auto& attempt) {
    return write(accepted(hint(attempt, request.budget())), puzzle_of(attempt).size);
  });
}

Json explain_any(const Request& request) {
  return with_puzzle(request, [&](const auto& attempt) {
    return write(accepted(explain(puzzle_of(attempt), request.budget())), puzzle_of(attempt).size);
  });
}

Json grade_any(const Request& request) {
  return with_puzzle(request, [&](const auto& attempt) {
    return write(accepted(grade(puzzle_of(attempt), request.budget())));
  });
}

Json check_any(const Request& request) {
  return with_puzzle(request, [&](const auto& attempt) {
    const auto diagnosis = request.flag("copying") ? check_so_far(attempt, request.budget())
                                                   : check(attempt, request.budget());
    const Size size = puzzle_of(attempt).size;
    return write(diagnosis, size).add("marked", write_cells(size, cells_to_mark(diagnosis)));
  });
}

Json solve_any(const Request& request, AnySolver& solver) {
  const unsigned limit = request.optional_number("count_up_to", 1, INT_MAX).value_or(0);
  return with_puzzle(request, [&](const auto& attempt) {
    return write(solver.solve(puzzle_of(attempt), SolveOptions{limit, request.budget()}),
                 puzzle_of(attempt).size, limit > 0);
  });
}

Json mistakes(const Request& request) {
  const auto attempt = accepted(read_kakuro(request["puzzle"]));
  const Size size = attempt.puzzle.size;
  const kakuro::Fill answer = accepted(nearest_answer(attempt, request.budget()));
  return {{"cells", write_cells(size, mistakes_against(answer, attempt))},
          {"answer", write_digit_rows(size, answer)}};
}

Json winnable(const Request& request) {
  const auto attempt = accepted(read_trails(request["puzzle"], {}));
  const auto verdict =
      trails::Solver().winnable(attempt.board, play::TrailsGame(attempt).free(), request.budget());
  if (!verdict) throw Refusal{budget_error()};
  return {{"winnable", *verdict}};
}

Json identify(const Request& request) {
  const std::optional<Date> claimed =
      request.has("date") ? std::optional(accepted(read_date(request.text("date")))) : std::nullopt;
  return std::visit(
      [&](const auto& attempt) {
        Json object = write(accepted(grade(puzzle_of(attempt), request.budget())));
        const auto date = daily::date_of(puzzle_of(attempt), date_now(request), claimed);
        return date ? object.add("date", write_date(*date)) : object;
      },
      accepted(read_code(request.text("code"))));
}

}  // namespace

std::vector<Method> puzzle_methods() {
  return {{"solve", [solver = std::make_shared<AnySolver>()](
                        const Request& request) { return solve_any(request, *solver); }},
          {"check", check_any},
          {"hint", hint_any},
          {"explain", explain_any},
          {"grade", grade_any},
          {"mistakes", mistakes},
          {"winnable", winnable},
          {"identify", identify}};
}

}  // namespace addend::json
