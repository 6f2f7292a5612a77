// The requests that make puzzles.

#include <memory>

#include "addend/any_code.hpp"
#include "addend/daily/daily.hpp"
#include "addend/json/kakuro.hpp"
#include "addend/json/offers.hpp"
#include "addend/json/service/methods.hpp"
#include "addend/json/trails.hpp"
#include "addend/kakuro/generate/series.hpp"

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

template <class Options, class Make>
Json make_one(const Options& options, Make make) {
  return write_made(accepted(make(options)), {options.seed, options.index});
}

template <class Options, class Make>
Json make_series(const Request& request, Options options, Make make) {
  std::vector<std::optional<Level>> ramp;
  for (const Parsed& wanted : request.list("levels"))
    for (const Level level : levels)
      if (wanted.text == name(level)) ramp.emplace_back(level);
  if (ramp.empty()) Request::refuse("levels", "a list of levels");
  const unsigned count = request.number("count", 1);
  Json puzzles = Json::list();
  for (options.index = 0; options.index < count; ++options.index) {
    options.level = level_on(ramp, options.index, count);
    puzzles.add(make_one(options, make));
  }
  return {{"puzzles", puzzles}};
}

Json series(const Request& request) {
  if (request.choice("game", play::games) == play::Game::trails)
    return make_series(request, trails_options(request), trails::generate);
  kakuro::Generator generator;
  kakuro::Series made;
  return make_series(request, kakuro_options(request), [&](const auto& options) {
    return made.keep_new(generator.draw(options, stream_of(options)), options, generator);
  });
}

template <auto make>
Json daily_of(const Request& request) {
  const Date date = accepted(read_date(request.text("date")));
  if (request.has("now")) refuse_unless_out(date, request);
  return write_made(accepted(make(date)), {.date = date});
}

}  // namespace

std::vector<Method> making_methods() {
  // It remembers how far a series has come.
  const auto generator = std::make_shared<kakuro::Generator>();
  return {
      {"offers", [](const Request& /*request*/) { return write_offers(); }},
      {"generate_kakuro",
       [generator](const Request& request) {
         return make_one(kakuro_options(request),
                         [&](const auto& options) { return generator->generate(options); });
       }},
      {"generate_trails",
       [](const Request& request) { return make_one(trails_options(request), trails::generate); }},
      {"series", series},
      {"daily_kakuro", daily_of<daily::kakuro>},
      {"daily_trails", daily_of<daily::trails>}};
}

}  // namespace addend::json
