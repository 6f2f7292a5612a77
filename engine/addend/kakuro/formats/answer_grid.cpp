#include "addend/kakuro/formats/answer_grid.hpp"

#include <algorithm>
#include <utility>

#include "addend/kakuro/runs.hpp"

namespace addend::kakuro {
namespace {

// Under one run in this many of a Kakuro is a single cell. Most of a Sudoku's clues would be.
constexpr int runs_for_each_single_cell = 5;

bool has_repeats(const Puzzle& answer) {
  const Runs runs(answer);
  return std::ranges::any_of(runs.all(), [&](const Run& run) {
    Digits seen;
    for (const CellIndex cell : run) seen |= Digits::only(answer.cells[cell].given);
    return seen.count() < run.length;
  });
}

}  // namespace

std::optional<Puzzle> read_answer(const Table& table) {
  const auto is_white = [](std::string_view text) {
    return text.size() == 1 && made_of(text, "123456789");
  };
  const int top = int{std::ranges::any_of(table.rows[0].cells, is_white)};
  const int left = int{
      std::ranges::any_of(table.rows, [&](const TableRow& row) { return is_white(row.cells[0]); })};
  const Size size = table.size();
  Puzzle answer({size.rows + top, size.cols + left});
  std::optional<std::string_view> black;
  for (int cell = 0; cell < size.cells(); ++cell) {
    const Spot spot = size.spot(cell);
    if (const std::string_view text = table.at(spot); is_white(text))
      answer.at({spot.row + top, spot.col + left}) = Cell::blank(text[0] - '0');
    else if (Spelling(text).count > 0 || std::exchange(black, text).value_or(text) != text)
      return std::nullopt;
  }
  return check_size(answer.size) ? std::optional(answer) : std::nullopt;
}

Attempt with_digits_placed(const Puzzle& puzzle) {
  Attempt attempt{puzzle};
  if (std::ranges::contains(puzzle.cells, Cell::blank())) return attempt;
  for (Cell& cell : attempt.puzzle.cells) attempt.entries.push_back(std::exchange(cell.given, 0));
  for (int cell = 0; cell < puzzle.size.cells(); ++cell)
    if (const Cell read = puzzle.cells[cell];
        read.across + read.down > 0 || (read.white && cell % puzzle.size.cols == 0))
      return attempt;
  attempt.puzzle = with_sums(attempt.puzzle, attempt.entries);
  if (!has_repeats(puzzle)) attempt.entries.clear();
  return attempt;
}

std::optional<Puzzle> likely_answer(const Table& table) {
  const auto answer = read_answer(table);
  if (!answer || has_repeats(*answer)) return std::nullopt;
  const Runs runs(*answer);
  const auto single_cells = std::ranges::count(runs.all(), 1, &Run::length);
  if (answer->size != table.size() && runs_for_each_single_cell * single_cells > runs.limit())
    return std::nullopt;
  return with_digits_placed(*answer).puzzle;
}

}  // namespace addend::kakuro
