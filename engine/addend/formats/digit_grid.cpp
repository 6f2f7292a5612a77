#include "addend/formats/digit_grid.hpp"

#include <fmt/format.h>

#include "addend/kakuro/formats/answer_grid.hpp"
#include "addend/kakuro/formats/text_grid.hpp"
#include "addend/trails/formats/digit_rows.hpp"

namespace addend {
namespace {

bool has_one_answer(const auto& puzzle) {
  return AnySolver().solve(puzzle, {0, budget_to_tell_games}).status == Status::unique;
}

bool adds_up(const trails::Board& board) {
  return board.sum(board.cells()) % board.rules.target == 0;
}

// For digits that break no rule of a Kakuro's answer. A plain block of them does so by chance, so
// it must have one answer to count.
Entry choose_game(const Result<trails::Board>& board, const kakuro::Puzzle& puzzle,
                  std::optional<Game> liked) {
  Entry as_kakuro{.content = kakuro::Attempt{puzzle}};
  if (!board) return as_kakuro;
  Entry as_trails{.content = trails::Attempt{*board}};
  const bool has_holes = std::ranges::contains(board->digits, 0);
  if (!has_holes && !has_one_answer(puzzle)) return as_trails;
  if (has_holes && !adds_up(*board)) return as_kakuro;
  if (liked) return liked == Game::kakuro ? as_kakuro : as_trails;
  const bool has_border = puzzle.size == board->size;
  Entry entry =
      !has_one_answer(*board) && (has_border || has_one_answer(puzzle)) ? as_kakuro : as_trails;
  entry.warning = "These digits could be either game. Choose with --game kakuro or --game trails.";
  return entry;
}

}  // namespace

Entry read_digit_grid(const Table& table, const Clipping& clipping, trails::Rules defaults,
                      GameChoice choice) {
  if (choice.insists_on(Game::kakuro)) return {.content = kakuro::read_text_grid(table, true)};
  std::optional<trails::Heading> stated;
  for (const std::string_view title : split(clipping.titles, '\n'))
    if (const auto heading = trails::read_heading(title, stated ? stated->rules : defaults))
      stated = heading;
  const bool may_be_a_piece = !clipping.alone && !stated;
  if (may_be_a_piece && table.rows.size() == 1)
    return {
        .content = fail(
            ErrorCode::unreadable,
            fmt::format("line {}: this row of digits is no part of a grid. Take out the blank line "
                        "that cuts it off, or put a title such as \"Trails 1x{}\" over it.",
                        table.rows[0].line, table.size().cols))};

  const auto board = trails::read_digit_rows(table, stated ? stated->rules : defaults);
  const bool is_open = !stated && !choice.insists_on(Game::trails);
  if (const auto puzzle = is_open ? kakuro::likely_answer(table) : std::nullopt)
    return choose_game(board, *puzzle, choice.game);
  if (!board) return {.content = fail(board.error())};
  Entry entry{.content = trails::Attempt{*board}};
  if (adds_up(*board)) return entry;
  if (stated && stated->size && stated->size != board->size)
    entry.warning = fmt::format("The heading says {}x{}, so a part may be missing.",
                                stated->size->rows, stated->size->cols);
  else if (!stated && lowered(clipping.titles).contains("target"))
    entry.warning = fmt::format(
        "The target is {}. Only a heading that says nothing else, such as \"target 15\", sets "
        "another.",
        defaults.target);
  else if (may_be_a_piece && clipping.titles.empty() && board->size.rows < board->size.cols)
    entry.warning = "A blank line ends a board. If one has cut this board in two, take it out.";
  else if (is_open && !choice.game && std::ranges::contains(board->digits, 0))
    entry.warning =
        "These digits suit neither game. If they are a Kakuro's answer, add --game kakuro.";
  return entry;
}

}  // namespace addend
