#include "addend/trails/back_end.hpp"

#include <fmt/format.h>

namespace addend::trails {
namespace {

constexpr std::array menu_sides{4, 5, 6, 7, 8, 9, 10};
static_assert(menu_sides.front() == least_side_made && menu_sides.back() == most_side_made);

constexpr std::array sides_of_first_steps{4, 5, 6};
constexpr Rules number_bonds{.target = 10, .min_length = 2};

constexpr Size daily_size{7, 7};
constexpr Rules daily_rules{.target = 18, .min_length = 3};

}  // namespace

const GameFacts BackEnd::facts{
    .name = "trails",
    .title = "Trails",
    .code_prefix = "t1.",
    .rules =
        "Draw lines through neighbouring cells: up, down, left or right. Each line has at least "
        "three cells and adds up to exactly 18, unless the puzzle says otherwise. No cell is used "
        "twice. You win when every cell is in a line.",
    .hardest = Level::expert,
    .sides = menu_sides,
    .usual_side = 7,
    .longest_side_made = most_side_made,
    .smallest_type = draw::digit_type};

json::Json BackEnd::offers() {
  json::Json list = json::Json::list();
  for (const int side : menu_sides)
    for (const Level level : levels)
      if (const auto targets = offered_targets({side, side}, level))
        list.add({{"level", name(level)},
                  {"side", side},
                  {"lowest_target", targets->lowest},
                  {"highest_target", targets->highest}});
  return list;
}

std::vector<Theme<GenerateOptions>> BackEnd::themes() {
  return {{first_steps, {{4, 4}, number_bonds}, sides_of_first_steps, Level::easy}};
}

std::string_view theme_of(const Board& board) {
  return board.rules == number_bonds ? first_steps : "";
}

GenerateOptions BackEnd::daily_options(int weekday) {
  using enum Level;
  return {daily_size, daily_rules,
          std::array{easy, easy, medium, medium, hard, expert, expert}[weekday]};
}

Board BackEnd::stored_daily(std::string_view digits) {
  Board board{.size = daily_size, .rules = daily_rules};
  for (const char letter : digits) board.digits.push_back(letter - '0');
  return board;
}

bool is_stored_as(const Board& board, std::string_view digits) {
  return board.size == daily_size && board.rules == daily_rules &&
         std::ranges::equal(board.digits, digits, {}, [](int digit) { return '0' + digit; });
}

std::string caption_of(const Board& board) {
  const auto [target, min_length] = board.rules;
  return min_length == Rules{}.min_length
             ? fmt::format("Lines of {}", target)
             : fmt::format("Lines of {}, {}+ cells", target, min_length);
}

Attempt after(Attempt attempt, const ToldStep& told) {
  if (told.draws) attempt.lines.push_back(told.line);
  return attempt;
}

}  // namespace addend::trails
