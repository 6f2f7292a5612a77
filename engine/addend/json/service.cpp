#include "addend/json/service.hpp"

#include <climits>

#include "addend/json/kakuro.hpp"
#include "addend/json/kakuro_game.hpp"

namespace addend::json {

struct Service::State {
  kakuro::Solver solver;
  kakuro::Generator generator;
  std::optional<play::KakuroGame> game;
};

namespace {

using State = Service::State;

Work budget_of(const Request& request) {
  return request.optional_number("budget", 0, INT_MAX).value_or(default_budget);
}

Json solve(State& state, const Request& request) {
  const auto attempt = accepted(read_kakuro(request["puzzle"]));
  const auto limit = request.optional_number("count_up_to", 1, INT_MAX);
  const auto solution = state.solver.solve(
      attempt.puzzle,
      {.count_up_to = static_cast<unsigned>(limit.value_or(0)), .budget = budget_of(request)});
  return write(solution, attempt.puzzle.size, limit.has_value());
}

Json generate_kakuro(State& state, const Request& request) {
  kakuro::GenerateOptions options;
  options.size = {request.number("rows", 0, INT_MAX), request.number("cols", 0, INT_MAX)};
  if (request.has("symmetry")) options.symmetry = request.choice("symmetry", kakuro::symmetries);
  options.max_run = request.optional_number("max_run", 0, INT_MAX);
  options.seed = request.text("seed");
  options.index = request.optional_number("index", 0, INT_MAX).value_or(0);
  options.budget = budget_of(request);
  return write(accepted(state.generator.generate(options)), options);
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
