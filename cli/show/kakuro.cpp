#include "addend/core/words.hpp"
#include "show/games.hpp"
#include "show/kakuro_grid.hpp"

namespace addend::cli {
namespace {

std::string as_mark(std::string_view text) {
  return painted(text, fmt::emphasis::bold | fg(fmt::terminal_color::magenta));
}

std::string wall(std::string_view plain, bool closes, bool opens) {
  if (!closes && !opens) return std::string(plain);
  return as_mark(closes && opens ? "I" : closes ? "]" : "[");
}

std::string show_white(kakuro::Cell cell, kakuro::Digit digit, bool marked) {
  if (cell.given != 0) digit = cell.given;
  const char shown = digit != 0 ? static_cast<char>('0' + digit) : ' ';
  if (marked) return as_mark(fmt::format(" [{}] ", shown));
  return painted(fmt::format("  {}  ", shown),
                 cell.given != 0 ? fmt::emphasis::bold : fg(fmt::terminal_color::cyan));
}

}  // namespace

std::string show(const kakuro::Puzzle& puzzle, const kakuro::Fill& digits,
                 std::span<const CellIndex> marked, Labels labels) {
  const auto [rows, cols] = puzzle.size;
  std::vector<bool> is_marked(puzzle.cells.size());
  for (const CellIndex cell : marked) is_marked[cell] = true;
  const Walls walls(puzzle, least_cell_width);
  std::string text;
  for (int col = 0; col < cols && labels == Labels::shown; ++col)
    text += fmt::format("{:>5}{}", fmt::format("c{}", col + 1), col + 1 < cols ? ' ' : '\n');
  for (int row = 0; row < rows; ++row) {
    std::string line;
    bool in_brackets = false;
    for (int col = 0; col < cols; ++col) {
      const CellIndex index = puzzle.size.index({row, col});
      const kakuro::Cell cell = puzzle.cells[index];
      // Sums leave no room for brackets inside their cell, so those take the place of its walls.
      const bool opens = is_marked[index] && !cell.white;
      line += wall(walls.left_of({row, col}), std::exchange(in_brackets, opens), opens);
      line += !walls.has({row, col}) ? walls.outside()
              : cell.white ? show_white(cell, digits.empty() ? 0 : digits[index], is_marked[index])
                           : show_black(cell, least_cell_width);
    }
    line += wall(walls.left_of({row, cols}), in_brackets, false);
    if (labels == Labels::shown) line += fmt::format(" r{}", row + 1);
    text += walls.above(row) + Walls::ended(std::move(line));
  }
  return text + walls.above(rows);
}

std::string show(const kakuro::Attempt& attempt, std::span<const CellIndex> marked) {
  return show(attempt.puzzle, attempt.entries, marked, Labels::shown);
}

std::string show_title(const kakuro::Puzzle& puzzle) {
  return fmt::format("Kakuro {}x{}", puzzle.size.rows, puzzle.size.cols);
}

std::string show_grade(const kakuro::Grade& grade) {
  return show_techniques<kakuro::Technique>(grade.techniques);
}

std::string show_offers(kakuro::BackEnd /*game*/) {
  std::string text;
  for (const Level level : levels) {
    text += fmt::format("kakuro  {:<7} ", name(level));
    for (const auto [rows, cols] : kakuro::other_sizes(level))
      text += fmt::format("{}x{}, ", rows, cols);
    text += fmt::format("{0}x{0} to {1}x{1}\n", kakuro::smallest_side(level), kakuro::longest_side);
  }
  for (const kakuro::Shape shape : kakuro::shapes)
    text += fmt::format("kakuro  {0:<7} {1}x{1} to {2}x{2}, at every level\n", name(shape),
                        smallest_side(shape), kakuro::longest_side);
  return text;
}

}  // namespace addend::cli
