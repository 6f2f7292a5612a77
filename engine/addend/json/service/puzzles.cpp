// The requests about puzzles, which keep no state.

#include "addend/any_code.hpp"
#include "addend/any_solver.hpp"
#include "addend/daily/daily.hpp"
#include "addend/json/entry.hpp"
#include "addend/json/kakuro.hpp"
#include "addend/json/kakuro_reasons.hpp"
#include "addend/json/offers.hpp"
#include "addend/json/service/methods.hpp"
#include "addend/json/trails.hpp"
#include "addend/kakuro/diagnose/check.hpp"
#include "addend/kakuro/formats/link.hpp"
#include "addend/trails/check.hpp"
#include "addend/trails/formats/link.hpp"

namespace addend::json {
namespace {

Json write_made(const kakuro::Generated& made, const Origin& origin) {
  Json object = write(made, origin);
  object.add("code", write_code(made.puzzle));
  return object;
}

Json write_made(const trails::Generated& made, const Origin& origin) {
  Json object = write(made, origin);
  object.add("code", write_code(made.board));
  return object;
}

// Calls `serve` with the request's puzzle, of whichever game.
template <class Serve>
Json with_puzzle(const Request& request, Serve serve) {
  return std::visit(serve, accepted(read_any(request["puzzle"])));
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
    const auto diagnosis = check(attempt, request.budget());
    const Size size = puzzle_of(attempt).size;
    return write(diagnosis, size)
        .add("marked", write_cells(size, cells_to_mark(diagnosis.problems)));
  });
}

Json offers(const Request& /*request*/) { return write_offers(); }

Json solve_any(const Request& request, AnySolver& solver) {
  const unsigned limit = request.optional_number("count_up_to", 1, INT_MAX).value_or(0);
  return with_puzzle(request, [&](const auto& attempt) {
    return write(solver.solve(puzzle_of(attempt), SolveOptions{limit, request.budget()}),
                 puzzle_of(attempt).size, limit > 0);
  });
}

Json generate_trails(const Request& request) {
  trails::GenerateOptions options;
  options.size = {request.number("rows"), request.number("cols", 0, INT_MAX)};
  options.rules = {request.optional_number("target").value_or(options.rules.target),
                   request.optional_number("min_length").value_or(options.rules.min_length)};
  if (request.has("level")) options.level = request.any_level("level");
  options.seed = request.text("seed");
  options.index = request.optional_number("index").value_or(0);
  options.budget = request.budget();
  return write_made(accepted(trails::generate(options)), {options.seed, options.index});
}

Json daily_kakuro(const Request& request) {
  const Date date = accepted(read_date(request.text("date")));
  return write_made(accepted(daily::kakuro(date)), {.date = date});
}

Json daily_trails(const Request& request) {
  const Date date = accepted(read_date(request.text("date")));
  return write_made(accepted(daily::trails(date)), {.date = date});
}

Json generate_kakuro(const Request& request) {
  kakuro::GenerateOptions options;
  options.size = {request.number("rows"), request.number("cols", 0, INT_MAX)};
  if (request.has("symmetry")) options.symmetry = request.choice("symmetry", kakuro::symmetries);
  options.max_run = request.optional_number("max_run");
  options.seed = request.text("seed");
  options.index = request.optional_number("index").value_or(0);
  options.budget = request.optional_number("budget");
  if (request.has("level")) options.level = request.any_level("level");
  options.minimal_givens = request.all()["givens"].text == "minimal";
  if (!options.minimal_givens)
    options.percent_given = request.optional_number("givens", 0, 99).value_or(0);
  return write_made(accepted(kakuro::generate(options)), {options.seed, options.index});
}

Json mistakes(const Request& request) {
  const auto attempt = accepted(read_kakuro(request["puzzle"]));
  return {{"cells",
           write_cells(attempt.puzzle.size, accepted(find_mistakes(attempt, request.budget())))}};
}

Json winnable(const Request& request) {
  const auto attempt = accepted(read_trails(request["puzzle"], {}));
  const auto verdict =
      trails::Solver().winnable(attempt.board, play::TrailsGame(attempt).free(), request.budget());
  if (!verdict) throw Refusal{budget_error()};
  return {{"winnable", *verdict}};
}

// A link may claim a date, but only that date's puzzle counts as the daily.
Json identify(const Request& request) {
  const std::string code = request.text("code");
  Json object = std::visit(
      [&](const auto& attempt) {
        return write(accepted(grade(puzzle_of(attempt), request.budget())));
      },
      accepted(read_code(code)));
  if (!request.has("date")) return object;
  const Date date = accepted(read_date(request.text("date")));
  if (code == (code.starts_with('k') ? write_code(accepted(daily::kakuro(date)).puzzle)
                                     : write_code(accepted(daily::trails(date)).board)))
    object.add("date", write_date(date));
  return object;
}

}  // namespace

std::vector<Method> puzzle_methods() {
  return {{"solve", [solver = std::make_shared<AnySolver>()](
                        const Request& request) { return solve_any(request, *solver); }},
          {"check", check_any},
          {"hint", hint_any},
          {"explain", explain_any},
          {"grade", grade_any},
          {"offers", offers},
          {"generate_kakuro", generate_kakuro},
          {"generate_trails", generate_trails},
          {"daily_kakuro", daily_kakuro},
          {"daily_trails", daily_trails},
          {"mistakes", mistakes},
          {"winnable", winnable},
          {"identify", identify}};
}

}  // namespace addend::json
