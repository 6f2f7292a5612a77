// The requests that make puzzles.

#include <memory>

#include "addend/any_code.hpp"
#include "addend/daily/daily.hpp"
#include "addend/json/kakuro.hpp"
#include "addend/json/offers.hpp"
#include "addend/json/service/methods.hpp"
#include "addend/json/trails.hpp"

namespace addend::json {
namespace {

Json write_made(const kakuro::Generated& made, const Origin& origin) {
  return write(made, origin).add("code", write_code(made.puzzle));
}

Json write_made(const trails::Generated& made, const Origin& origin) {
  return write(made, origin).add("code", write_code(made.board));
}

template <class Options>
Options shared_options(const Request& request) {
  Options options;
  options.size = {request.number("rows"), request.number("cols")};
  if (request.has("level")) options.level = request.any_level("level");
  options.seed = request.text("seed");
  options.index = request.optional_number("index").value_or(0);
  return options;
}

kakuro::GenerateOptions kakuro_options(const Request& request) {
  auto options = shared_options<kakuro::GenerateOptions>(request);
  if (request.has("symmetry")) options.symmetry = request.choice("symmetry", kakuro::symmetries);
  options.max_run = request.optional_number("max_run");
  options.budget = request.optional_number("budget");
  options.minimal_givens = request.all()["givens"].text == "minimal";
  if (!options.minimal_givens)
    options.percent_given = request.optional_number("givens", 0, 99).value_or(0);
  return options;
}

trails::GenerateOptions trails_options(const Request& request) {
  auto options = shared_options<trails::GenerateOptions>(request);
  options.rules = {request.optional_number("target").value_or(options.rules.target),
                   request.optional_number("min_length").value_or(options.rules.min_length)};
  options.budget = request.budget();
  return options;
}

// The generator remembers how far a series has come.
template <class Generator, auto options_in>
Method generate_method(std::string_view name) {
  return {name, [generator = std::make_shared<Generator>()](const Request& request) {
            const auto options = options_in(request);
            return write_made(accepted(generator->generate(options)),
                              {options.seed, options.index});
          }};
}

template <class Generator, class Options>
Json make_series(const Request& request, Options options) {
  std::vector<std::optional<Level>> ramp;
  for (const Parsed& wanted : request.list("levels"))
    for (const Level level : levels)
      if (wanted.text == name(level)) ramp.emplace_back(level);
  if (ramp.empty()) Request::refuse("levels", "a list of levels");
  const unsigned count = request.number("count", 1);
  Generator generator;
  typename Generator::Series made;
  Json puzzles = Json::list();
  for (options.index = 0; options.index < count; ++options.index) {
    options.level = level_on(ramp, options.index, count);
    puzzles.add(write_made(accepted(made.next(options, generator)), {options.seed, options.index}));
  }
  return {{"puzzles", puzzles}};
}

Json series(const Request& request) {
  return request.choice("game", games) == Game::trails
             ? make_series<trails::Generator>(request, trails_options(request))
             : make_series<kakuro::Generator>(request, kakuro_options(request));
}

template <auto make>
Json daily_of(const Request& request) {
  const Date date = accepted(read_date(request.text("date")));
  if (request.has("now")) refuse_unless_out(date, request);
  return write_made(accepted(make(date)), {.date = date});
}

}  // namespace

std::vector<Method> making_methods() {
  return {{"offers", [](const Request& /*request*/) { return write_offers(); }},
          generate_method<kakuro::Generator, kakuro_options>("generate_kakuro"),
          generate_method<trails::Generator, trails_options>("generate_trails"),
          {"series", series},
          {"daily_kakuro", daily_of<daily::kakuro>},
          {"daily_trails", daily_of<daily::trails>}};
}

}  // namespace addend::json
