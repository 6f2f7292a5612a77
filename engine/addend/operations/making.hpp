#pragma once

// New puzzles: a seed's series, a daily, and what is on offer.

#include "addend/games/daily.hpp"

namespace addend::operations {

using json::Json;

// `count` puzzles of one seed, from the index `start`.
template <class Options>
struct Order {
  std::vector<Options> in_turn;              // Several where there are several layouts.
  std::vector<std::optional<Level>> levels;  // The batch rises through them in equal parts.
  std::uint64_t start = 0;
  std::uint64_t count = 1;

  [[nodiscard]] std::uint64_t end() const { return start + count; }
  [[nodiscard]] Options at(std::uint64_t index) const {
    Options options = in_turn[index % in_turn.size()];
    options.index = index;
    options.level = levels[index * levels.size() / end()];
    return options;
  }
};

// Makes an order's puzzles. `draw` each index from `first()` to the order's end, on any thread, and
// then `settle` each in turn.
template <class Back>
class Batch {
 public:
  using Generator = Back::Generator;
  using Made = Generator::Series::Made;

  explicit Batch(Order<typename Back::Options> order) : order_(std::move(order)) {
    std::ranges::sort(order_.levels);
  }

  // Why none of it can be made. One layout of several fails only in its own turn.
  [[nodiscard]] Result<void> check() const {
    if (order_.levels.empty()) return fail(ErrorCode::bad_option, "Choose a level.");
    if (order_.start > 0 && order_.levels.size() > 1)
      return fail(ErrorCode::bad_option,
                  "--start cannot go with a list of levels, because each puzzle's level depends on "
                  "the whole batch. Give one level, or make the whole batch.");
    for (const auto level : order_.levels) {
      const auto offer = [&](auto options) {
        options.level = level;
        return check_options(options);
      };
      if (std::ranges::none_of(order_.in_turn, &Result<void>::has_value, offer))
        return offer(order_.in_turn.front());
    }
    return has_small_ ? check_small_index(order_.end() - 1) : Result<void>();
  }

  [[nodiscard]] const auto& order() const { return order_; }
  // A small puzzle must differ from all before it, so those before the start are made too. Where
  // there is none, settling changes nothing.
  [[nodiscard]] bool has_small() const { return has_small_; }
  [[nodiscard]] std::uint64_t first() const { return has_small_ ? 0 : order_.start; }
  [[nodiscard]] bool ended() const { return series_.ended(); }

  Made draw(std::uint64_t index, Generator& generator) const {
    return Generator::Series::first_draw(order_.at(index), generator);
  }

  // Nothing if it is not one to hand out.
  std::optional<Made> settle(Made drawn, std::uint64_t index, Generator& generator) {
    if (ended()) return std::nullopt;
    Made made = series_.keep_new(std::move(drawn), order_.at(index), generator);
    return ended() || index >= order_.start ? std::optional<Made>(std::move(made)) : std::nullopt;
  }

 private:
  Order<typename Back::Options> order_;
  bool has_small_ =
      std::ranges::any_of(order_.in_turn, [](const auto& options) { return is_small(options); });
  Generator::Series series_;
};

// Where a puzzle that the engine made comes from: a place in a seed's series, or a date.
struct Origin {
  std::string seed;
  std::uint64_t index = 0;
  std::optional<Date> date;
};

Json write_made(const auto& made, const Origin& origin) {
  const auto& [puzzle, answer, grade] = made;
  Json object = to_json(puzzle);
  object.add("answer", write_answer(puzzle, answer));
  object.add("seed", origin.date ? write_date(*origin.date) : origin.seed);
  if (origin.date)
    object.add("date", write_date(*origin.date)).add("number", daily_number(*origin.date));
  else
    object.add("index", origin.index);
  if (grade) json::add_level(object, grade->level, grade->score);
  object.add("code", write_code(puzzle));
  return object;
}

// An object with `write(game)` under the name of each game.
Json for_each_game(auto write) {
  Json object = Json::object();
  for (const Game game : games) object.add(name(game), write(game));
  return object;
}

inline Json offers() {
  return for_each_game(
      [](Game game) { return ask(game, [](auto back) { return back.offers(); }); });
}

}  // namespace addend::operations
