// The requests that make puzzles.

#include "addend/service/methods.hpp"

namespace addend::service {
namespace {

// A page of the app takes seconds to show any more.
constexpr int most_puzzles_printed = 200;

std::vector<std::optional<Level>> levels_in(const Request& request) {
  std::vector<std::optional<Level>> found;
  for (const Parsed& item : request.list("levels")) {
    const auto* level = std::ranges::find(levels, item.text, [](Level one) { return name(one); });
    if (level == levels.end()) Request::refuse("levels", "a list of levels");
    found.emplace_back(*level);
  }
  return found;
}

std::vector<Size> sizes_in(const Request& request) {
  std::vector<Size> sizes;
  for (const Parsed& item : request.list("sizes")) {
    const Request size(item);
    sizes.push_back({size.number("rows"), size.number("cols")});
  }
  return sizes;
}

// Without one, the game's usual kind of puzzle.
template <class Back>
Theme<typename Back::Options> theme_in(const Request& request) {
  if (!request.has("theme")) return {.sides = Back::facts.sides, .hardest = Back::facts.hardest};
  for (auto& theme : Back::themes())
    if (theme.name == request.text("theme")) return theme;
  Request::refuse("theme", "one that the game has");
}

template <class Back>
operations::Order<typename Back::Options> order_in(const Request& request, const char* start) {
  auto options = theme_in<Back>(request).options;
  if (request.has("rows") || request.has("cols"))
    options.size = {request.number("rows"), request.number("cols")};
  options.seed = request.text("seed");
  options.budget = request.large_number("budget");
  return {read_order(request, options),
          {request.has("level") ? request.any_level("level") : options.level},
          static_cast<std::uint64_t>(request.large_number(start).value_or(0))};
}

// The generator remembers how far a series has come.
template <class Back>
Method generate_method(Back /*back_end*/) {
  return [generator = std::make_shared<typename Back::Generator>()](const Request& request) {
    const auto order = order_in<Back>(request, "index");
    const auto options = order.at(order.start);
    return operations::write_made(accepted(generator->generate(options)),
                                  {options.seed, options.index});
  };
}

template <class Back>
Json series(const Request& request, Back /*back_end*/) {
  auto order = order_in<Back>(request, "start");
  if (request.has("levels")) order.levels = levels_in(request);
  order.count = request.number("count", 1);
  if (request.has("sizes")) order.sizes = sizes_in(request);
  operations::Batch<Back> batch(order);
  accepted(batch.check());
  if (request.has("exclude"))
    for (const Parsed& earlier : request.list("exclude"))
      accepted(batch.exclude(accepted(read_entry(earlier).content)));
  typename Back::Generator generator;
  Json puzzles = Json::list();
  for (auto index = batch.first(); index < order.end(); ++index)
    if (auto made = batch.settle(batch.draw(index, generator), index, generator))
      puzzles.add(
          operations::write_made(accepted(*std::move(made)), {order.in_turn[0].seed, index}));
  return {{"puzzles", puzzles}};
}

Json daily_of(Game game, const Request& request) {
  const Date date = accepted(read_date(request.text("date")));
  if (request.has("now")) accepted(play::check_is_out(date, request.millis("now")));
  return std::visit([&](const auto& made) { return operations::write_made(made, {.date = date}); },
                    accepted(daily::puzzle_on(game, date)));
}

Json write_theme(std::string_view theme, const Region& picture) {
  return {{"name", theme},
          {"picture", rows_of(picture.size, [&](int cell) { return int{picture.cells[cell]}; })}};
}

template <class Back>
Json menu(const Request& request, Back /*back_end*/) {
  const GameFacts& game = Back::facts;
  auto [theme, options, sides, hardest, picture] = theme_in<Back>(request);
  const int usual_side = theme.empty() ? game.usual_side : options.size.rows;
  options.size = {request.optional_number("rows").value_or(usual_side),
                  request.optional_number("cols").value_or(usual_side)};
  const auto wanted = levels_in(request);
  Json all = Json::list();
  Json ramp = Json::list();
  Level nearest = Level::easy;
  for (const Level level : std::span(levels).first(std::to_underlying(game.hardest) + 1)) {
    options.level = level;
    const bool offered = level <= hardest && check_options(options).has_value();
    all.add({{"level", name(level)}, {"offered", offered}});
    if (offered && std::ranges::contains(wanted, level)) ramp.add(name(level));
    if (offered && !wanted.empty() && level <= wanted.front()) nearest = level;
  }
  return {
      {"sides", Json::list(sides)},
      {"usual_side", usual_side},
      {"range",
       write_numbers({sides.front(), theme.empty() ? game.longest_side_made : sides.back()})},
      {"themes", Json::list(Back::themes(),
                            [](const auto& one) { return write_theme(one.name, one.picture); })},
      {"most_printed", most_puzzles_printed},
      {"levels", all},
      {"ramp", ramp},
      {"nearest", name(nearest)}};
}

}  // namespace

void add_making_methods(Methods& methods) {
  for (const Game game : games) {
    methods[fmt::format("generate_{}", name(game))] =
        ask(game, [](auto back_end) { return generate_method(back_end); });
    methods[fmt::format("daily_{}", name(game))] = std::bind_front(daily_of, game);
  }
  methods["series"] = [](const Request& request) {
    return ask(request.choice("game", games), [&](auto back) { return series(request, back); });
  };
  methods["menu"] = [](const Request& request) {
    return ask(request.choice("game", games), [&](auto back) { return menu(request, back); });
  };
  methods["offers"] = [](const Request& /*request*/) { return operations::offers(); };
}

}  // namespace addend::service
