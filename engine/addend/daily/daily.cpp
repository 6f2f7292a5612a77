#include "addend/daily/daily.hpp"

#include <fmt/format.h>

#include "addend/core/text.hpp"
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

// Empty past the table.
Result<std::vector<std::uint8_t>> stored_digits(Date date, int game) {
  if (date < first_daily)
    return fail(ErrorCode::not_offered,
                fmt::format("The first daily puzzles are of {}.", write_date(first_daily)));
  std::vector<std::uint8_t> digits;
  if (date <= last_in_table())
    for (const char letter : std::string_view(split(table[daily_number(date) - 1], ' ')[game]))
      digits.push_back(letter - '0');
  return digits;
}

}  // namespace

Level kakuro_level(Date date) { return plan_for(date).kakuro; }
Level trails_level(Date date) { return plan_for(date).trails; }

Date last_in_table() { return first_daily + std::chrono::days(std::ssize(table) - 1); }

Result<kakuro::Generated> kakuro(Date date) {
  const auto digits = stored_digits(date, 0);
  if (!digits) return fail(digits.error());
  const Plan plan = plan_for(date);
  const Size size{plan.kakuro_side, plan.kakuro_side};
  if (digits->empty())
    return kakuro::generate({.size = size, .level = plan.kakuro, .seed = write_date(date)});

  kakuro::Puzzle layout(size);
  kakuro::Fill answer(size.cells());
  for (int inner = 0; inner < std::ssize(*digits); ++inner) {
    const CellIndex cell =
        size.index({1 + (inner / (size.cols - 1)), 1 + (inner % (size.cols - 1))});
    answer[cell] = (*digits)[inner];
    layout.cells[cell].white = answer[cell] != 0;
  }
  const kakuro::Puzzle puzzle = with_sums(layout, answer);
  return kakuro::grade(puzzle).map(
      [&](const auto& grade) { return kakuro::Generated{puzzle, answer, grade}; });
}

Result<trails::Generated> trails(Date date) {
  const auto digits = stored_digits(date, 1);
  if (!digits) return fail(digits.error());
  const trails::Board board{{7, 7}, *digits, {.target = 18, .min_length = 3}};
  if (digits->empty())
    return trails::generate({.size = board.size,
                             .rules = board.rules,
                             .level = trails_level(date),
                             .seed = write_date(date)});
  return trails::grade(board).map(
      [&](const auto& grade) { return trails::Generated{board, solve(board).answer, grade}; });
}

}  // namespace addend::daily
