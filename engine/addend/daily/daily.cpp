#include "addend/daily/daily.hpp"

#include <fmt/format.h>

#include "addend/kakuro/runs.hpp"
#include "addend/trails/solve/solver.hpp"

namespace addend::daily {
namespace {

// A line a day: the inner cells of the Kakuro's answer with 0 for black, and the Trails board.
constexpr std::string_view table[] = {
#include "addend/daily/table.inc"
};

struct Plan {
  int kakuro_side;  // At most 9, to fit a phone.
  Level kakuro;
  Level trails;
};

Plan plan_for(Date date) {
  using enum Level;
  constexpr std::array<Plan, 7> week{{{7, easy, easy},
                                      {7, medium, easy},
                                      {8, medium, medium},
                                      {8, hard, medium},
                                      {9, hard, hard},
                                      {9, expert, expert},
                                      {9, master, expert}}};
  return week[std::chrono::weekday(date).iso_encoding() - 1];
}

Random stream_of(Date date) { return {write_date(date), 0}; }

constexpr Size trails_size{7, 7};
constexpr trails::Rules trails_rules{.target = 18, .min_length = 3};

Size kakuro_size(Date date) { return {plan_for(date).kakuro_side, plan_for(date).kakuro_side}; }

Result<void> check_date(Date date) {
  if (date >= first_daily) return {};
  return fail(ErrorCode::not_offered,
              fmt::format("The first daily puzzles are of {}.", write_date(first_daily)));
}

// These two take a date in the table.
std::string_view kakuro_digits(Date date) {
  const std::string_view line = table[daily_number(date) - 1];
  return line.substr(0, line.size() - trails_size.cells() - 1);
}

std::string_view trails_digits(Date date) {
  return table[daily_number(date) - 1].substr(kakuro_digits(date).size() + 1);
}

CellIndex inner_cell(Size size, int inner) {
  return size.index({1 + (inner / (size.cols - 1)), 1 + (inner % (size.cols - 1))});
}

kakuro::Generated stored_kakuro(Date date) {
  const Size size = kakuro_size(date);
  kakuro::Puzzle layout(size);
  kakuro::Fill answer(size.cells());
  for (int inner = 0; const char letter : kakuro_digits(date)) {
    const CellIndex cell = inner_cell(size, inner++);
    answer[cell] = letter - '0';
    layout.cells[cell].white = answer[cell] != 0;
  }
  return {with_sums(layout, answer), answer};
}

template <class Matches>
std::optional<Date> first_date(Date from, Date to, Matches matches) {
  for (Date date = from; date <= to; date += std::chrono::days(1))
    if (matches(date)) return date;
  return std::nullopt;
}

template <class Matches>
std::optional<Date> date_past_table(Date today, std::optional<Date> claimed, Matches matches) {
  constexpr std::chrono::days tried{14};
  if (claimed > last_in_table() && matches(*claimed)) return claimed;
  return first_date(std::max(today - tried, last_in_table()) + std::chrono::days(1), today,
                    matches);
}

}  // namespace

Level kakuro_level(Date date) { return plan_for(date).kakuro; }
Level trails_level(Date date) { return plan_for(date).trails; }

Date last_in_table() { return first_daily + std::chrono::days(std::ssize(table) - 1); }

Result<kakuro::Generated> kakuro(Date date) {
  if (const auto sound = check_date(date); !sound) return fail(sound.error());
  if (date > last_in_table())
    return kakuro::Generator().draw({.size = kakuro_size(date), .level = kakuro_level(date)},
                                    stream_of(date));
  const kakuro::Generated stored = stored_kakuro(date);
  return kakuro::grade(stored.puzzle).transform([&](const auto& grade) {
    return kakuro::Generated{stored.puzzle, stored.answer, grade};
  });
}

Result<trails::Generated> trails(Date date) {
  if (const auto sound = check_date(date); !sound) return fail(sound.error());
  if (date > last_in_table())
    return trails::Generator::draw(
        {.size = trails_size, .rules = trails_rules, .level = trails_level(date)}, stream_of(date));
  trails::Board board{.size = trails_size, .rules = trails_rules};
  for (const char letter : trails_digits(date)) board.digits.push_back(letter - '0');
  return trails::grade(board).transform(
      [&](const auto& grade) { return trails::Generated{board, solve(board).answer, grade}; });
}

std::optional<Date> date_in_table(const kakuro::Puzzle& puzzle) {
  return first_date(first_daily, last_in_table(), [&](Date date) {
    if (puzzle.size != kakuro_size(date)) return false;
    // The pattern is much quicker to compare than the sums are to work out.
    for (int inner = 0; const char letter : kakuro_digits(date))
      if (puzzle.cells[inner_cell(puzzle.size, inner++)].white != (letter != '0')) return false;
    return stored_kakuro(date).puzzle == puzzle;
  });
}

std::optional<Date> date_in_table(const trails::Board& board) {
  if (board.size != trails_size || board.rules != trails_rules) return std::nullopt;
  std::string digits;
  for (const int digit : board.digits) digits += static_cast<char>('0' + digit);
  return first_date(first_daily, last_in_table(),
                    [&](Date date) { return trails_digits(date) == digits; });
}

std::optional<Date> date_of(const kakuro::Puzzle& puzzle, Date today, std::optional<Date> claimed) {
  if (const auto date = date_in_table(puzzle)) return date;
  return date_past_table(today, claimed, [&](Date date) {
    return puzzle.size == kakuro_size(date) &&
           kakuro(date).transform([](const auto& made) { return made.puzzle; }) == puzzle;
  });
}

std::optional<Date> date_of(const trails::Board& board, Date today, std::optional<Date> claimed) {
  if (const auto date = date_in_table(board)) return date;
  return date_past_table(today, claimed, [&](Date date) {
    return board.size == trails_size &&
           trails(date).transform([](const auto& made) { return made.board; }) == board;
  });
}

}  // namespace addend::daily
