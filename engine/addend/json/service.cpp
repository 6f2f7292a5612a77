#include "addend/json/service.hpp"

#include <climits>

#include "addend/daily/daily.hpp"
#include "addend/json/kakuro.hpp"
#include "addend/json/kakuro_game.hpp"
#include "addend/json/kakuro_reasons.hpp"
#include "addend/json/offers.hpp"
#include "addend/json/trails.hpp"

namespace addend::json {

struct Service::State {
  kakuro::Generator generator;
  std::optional<play::KakuroGame> game;
};

namespace {

using State = Service::State;

Work budget_of(const Request& request) {
  return request.optional_number("budget", 0, INT_MAX).value_or(default_budget);
}

std::optional<Level> level_of(const Request& request) {
  return request.text("level") == "any" ? std::nullopt
                                        : std::optional(request.choice("level", levels));
}

// Calls `serve` with the request's puzzle, of whichever game.
template <class Serve>
Json with_puzzle(const Request& request, Serve serve) {
  return std::visit(serve, accepted(read_any(request["puzzle"])));
}

Json hint(State& /*state*/, const Request& request) {
  return with_puzzle(request, [&](const auto& attempt) {
    return write(accepted(hint(attempt, budget_of(request))), puzzle_of(attempt).size);
  });
}

Json explain(State& /*state*/, const Request& request) {
  return with_puzzle(request, [&](const auto& attempt) {
    return write(accepted(explain(puzzle_of(attempt), budget_of(request))),
                 puzzle_of(attempt).size);
  });
}

Json grade(State& /*state*/, const Request& request) {
  return with_puzzle(request, [&](const auto& attempt) {
    return write(accepted(grade(puzzle_of(attempt), budget_of(request))));
  });
}

Json offers(State& /*state*/, const Request& /*request*/) { return write_offers(); }

Json solve(State& /*state*/, const Request& request) {
  const unsigned limit = request.optional_number("count_up_to", 1, INT_MAX).value_or(0);
  return with_puzzle(request, [&](const auto& attempt) {
    return write(solve(puzzle_of(attempt), SolveOptions{limit, budget_of(request)}),
                 puzzle_of(attempt).size, limit > 0);
  });
}

Json generate_trails(State& /*state*/, const Request& request) {
  trails::GenerateOptions options;
  options.size = {request.number("rows", 0, INT_MAX), request.number("cols", 0, INT_MAX)};
  options.rules = {
      request.optional_number("target", 0, INT_MAX).value_or(options.rules.target),
      request.optional_number("min_length", 0, INT_MAX).value_or(options.rules.min_length)};
  if (request.has("level")) options.level = level_of(request);
  options.seed = request.text("seed");
  options.index = request.optional_number("index", 0, INT_MAX).value_or(0);
  options.budget = budget_of(request);
  return write(accepted(trails::generate(options)), {options.seed, options.index});
}

Json daily_kakuro(State& /*state*/, const Request& request) {
  const Date date = accepted(read_date(request.text("date")));
  return write(accepted(daily::kakuro(date)), {.date = date});
}

Json daily_trails(State& /*state*/, const Request& request) {
  const Date date = accepted(read_date(request.text("date")));
  return write(accepted(daily::trails(date)), {.date = date});
}

Json generate_kakuro(State& state, const Request& request) {
  kakuro::GenerateOptions options;
  options.size = {request.number("rows", 0, INT_MAX), request.number("cols", 0, INT_MAX)};
  if (request.has("symmetry")) options.symmetry = request.choice("symmetry", kakuro::symmetries);
  options.max_run = request.optional_number("max_run", 0, INT_MAX);
  options.seed = request.text("seed");
  options.index = request.optional_number("index", 0, INT_MAX).value_or(0);
  options.budget = request.optional_number("budget", 0, INT_MAX);
  if (request.has("level")) options.level = level_of(request);
  options.minimal_givens =
      request.has("givens") && request["givens"].is_string() && request.text("givens") == "minimal";
  if (!options.minimal_givens)
    options.percent_given = request.optional_number("givens", 0, 99).value_or(0);
  return write(accepted(state.generator.generate(options)), {options.seed, options.index});
}

Json start_kakuro(State& state, const Request& request) {
  return write(state.game.emplace(accepted(read_kakuro(request["puzzle"])).puzzle));
}

Json move_kakuro(State& state, const Request& request) {
  if (!state.game) throw Refusal{{ErrorCode::bad_option, "No game has been started."}};
  make_move(*state.game, request);
  return write(*state.game);
}

struct Method {
  std::string_view name;
  Json (*serve)(State&, const Request&);
};

constexpr std::array methods{
    Method{"solve", solve},
    Method{"hint", hint},
    Method{"explain", explain},
    Method{"grade", grade},
    Method{"offers", offers},
    Method{"generate_trails", generate_trails},
    Method{"daily_kakuro", daily_kakuro},
    Method{"daily_trails", daily_trails},
    Method{"generate_kakuro", generate_kakuro},
    Method{"start_kakuro", start_kakuro},
    Method{"move_kakuro", move_kakuro},
};

}  // namespace

Service::Service() : state_(std::make_unique<State>()) {}
Service::~Service() = default;

std::string Service::call(std::string_view method, std::string_view request) {
  try {
    const auto* found = std::ranges::find(methods, method, &Method::name);
    if (found == methods.end()) Request::refuse("method", "one that the engine has");
    const Parsed fields = accepted(parse({request}));
    return to_text(found->serve(*state_, Request(fields)));
  } catch (const Refusal& refusal) {
    return to_text(write(refusal.error));
  }
}

}  // namespace addend::json
