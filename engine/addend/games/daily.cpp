#include "addend/games/daily.hpp"

#include <fmt/format.h>

namespace addend::daily {
namespace {

using enum Level;
using std::chrono::days;

struct Stored {
  Level level;
  std::string_view digits;
};

// A line a day.
constexpr Stored table[][games.size()] = {
#include "addend/games/dailies.inc"
};

Stored stored(Game game, Date date) {
  return table[daily_number(date) - 1][std::to_underlying(game)];
}

auto options_on(auto back_end, Date date) {
  return back_end.daily_options(std::chrono::weekday(date).iso_encoding() - 1);
}

std::optional<Date> first_date(Date from, Date to, auto matches) {
  for (Date date = from; date <= to; date += days(1))
    if (matches(date)) return date;
  return std::nullopt;
}

}  // namespace

Date last_in_table() { return first_daily + days(std::ssize(table) - 1); }

Level level_on(Game game, Date date) {
  if (date >= first_daily && date <= last_in_table()) return stored(game, date).level;
  return ask(game, [&](auto back_end) { return *options_on(back_end, date).level; });
}

Result<AnyGenerated> puzzle_on(Game game, Date date) {
  if (date < first_daily)
    return fail(ErrorCode::not_offered,
                fmt::format("The first daily puzzles are of {}.", write_date(first_daily)));
  return ask(game, [&]<class Back>(Back back_end) -> Result<AnyGenerated> {
    using Generator = Back::Generator;
    if (date > last_in_table())
      return Generator().draw(options_on(back_end, date), Random(write_date(date), 0));
    const auto puzzle = Back::stored_daily(stored(game, date).digits);
    return grade(puzzle).and_then([&](const auto& graded) -> Generator::Series::Made {
      return {{puzzle, solve(puzzle).answer, at_level(graded, level_on(game, date))}};
    });
  });
}

std::optional<Date> date_in_table(const AnyAttempt& attempt) {
  return std::visit(
      [game = game_of(attempt)](const auto& one) {
        return first_date(first_daily, last_in_table(), [&](Date date) {
          return is_stored_as(puzzle_of(one), stored(game, date).digits);
        });
      },
      attempt);
}

std::optional<Date> date_of(const AnyAttempt& attempt, Date today, std::optional<Date> claimed) {
  if (const auto date = date_in_table(attempt)) return date;
  const Game game = game_of(attempt);
  const auto code_of = [](const auto& made) {
    const auto& [puzzle, answer, grade] = made;
    return write_code(puzzle);
  };
  const auto matches = [&](Date date) {
    const Size size = ask(game, [&](auto back_end) { return options_on(back_end, date).size; });
    if (size != size_of(attempt)) return false;
    const auto made = puzzle_on(game, date);
    return made && std::visit(code_of, *made) == write_code(attempt);
  };
  constexpr days tried{14};
  if (claimed > last_in_table() && matches(*claimed)) return claimed;
  return first_date(std::max(today - tried, last_in_table()) + days(1), today, matches);
}

}  // namespace addend::daily
