#pragma once

// New puzzles: a seed's series, a daily, and what is on offer.

#include <fmt/format.h>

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
  std::vector<Size> sizes;  // If there are any, it rises through those likewise.

  [[nodiscard]] std::uint64_t end() const { return start + count; }
  [[nodiscard]] Options at(std::uint64_t index) const {
    Options options = in_turn[index % in_turn.size()];
    options.index = index;
    options.level = levels[index * levels.size() / end()];
    if (!sizes.empty()) options.size = sizes[index * sizes.size() / end()];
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
    std::ranges::stable_sort(order_.sizes, {}, &Size::cells);
    for (auto options : order_.in_turn) {
      if (!order_.sizes.empty()) options.size = order_.sizes.front();
      has_small_ |= is_small(options);
    }
  }

  // Leaves out an earlier puzzle and its near twins. One of another game is no concern.
  Result<void> exclude(const AnyAttempt& earlier) {
    if (!std::holds_alternative<typename Back::Attempt>(earlier)) return {};
    return with_answer(earlier).transform([&](const AnyAttempt& answered) {
      series_.exclude(std::get<typename Back::Attempt>(answered));
    });
  }

  // Why none of it can be made. One layout of several fails only in its own turn.
  [[nodiscard]] Result<void> check() const {
    if (order_.levels.empty()) return fail(ErrorCode::bad_option, "Choose a level.");
    if (order_.start > 0 && (order_.levels.size() > 1 || order_.sizes.size() > 1))
      return fail(
          ErrorCode::bad_option,
          fmt::format("--start cannot go with a list of {0}s, because each puzzle's {0} depends on "
                      "the whole batch. Give one {0}, or make the whole batch.",
                      order_.levels.size() > 1 ? "level" : "size"));
    // Each level meets the sizes whose parts of the batch overlap its own.
    const std::size_t sizes = std::max<std::size_t>(order_.sizes.size(), 1);
    for (std::size_t part = 0; part < sizes * order_.levels.size(); ++part) {
      const auto offer = [&](auto options) {
        options.level = order_.levels[part / sizes];
        if (!order_.sizes.empty()) options.size = order_.sizes[part / order_.levels.size()];
        return check_options(options);
      };
      if (std::ranges::none_of(order_.in_turn, &Result<void>::has_value, offer))
        return offer(order_.in_turn.front());
    }
    return has_small_ ? check_small_index(order_.end() - 1) : Result<void>();
  }

  [[nodiscard]] const auto& order() const { return order_; }
  // If not, settling changes nothing.
  [[nodiscard]] bool needs_settling() const { return has_small_ || series_.excludes_any(); }
  // A small puzzle must differ from all before it, so those before the start are made too.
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
  bool has_small_ = false;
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
