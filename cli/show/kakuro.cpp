#include "addend/core/words.hpp"
#include "show/games.hpp"

namespace addend::cli {
namespace {

std::string as_mark(std::string_view text) {
  return painted(text, fmt::emphasis::bold | fg(fmt::terminal_color::magenta));
}

std::string wall(bool closes, bool opens) {
  if (!closes && !opens) return "│";
  return as_mark(closes && opens ? "I" : closes ? "]" : "[");
}

std::string show_black(kakuro::Cell cell) {
  if (cell == kakuro::Cell{} && !colour_wanted()) return "█████";
  const auto sum = [](int value) { return value != 0 ? std::to_string(value) : ""; };
  return painted(fmt::format("{:>2}{}{:<2}", sum(cell.down), cell == kakuro::Cell{} ? ' ' : '\\',
                             sum(cell.across)),
                 bg(fmt::terminal_color::bright_black) | fg(fmt::terminal_color::bright_white));
}

std::string show_white(kakuro::Cell cell, kakuro::Digit digit, bool marked) {
  if (cell.given != 0) digit = cell.given;
  const char shown = digit != 0 ? static_cast<char>('0' + digit) : ' ';
  if (marked) return as_mark(fmt::format(" [{}] ", shown));
  return painted(fmt::format("  {}  ", shown),
                 cell.given != 0 ? fmt::emphasis::bold : fg(fmt::terminal_color::cyan));
}

std::string rule(int cols, std::string_view left, std::string_view middle, std::string_view right) {
  std::string line(left);
  for (int col = 0; col < cols; ++col) line.append("─────").append(col + 1 < cols ? middle : right);
  return line + '\n';
}

std::string placement(const kakuro::Step& step, Size size) {
  return fmt::format("{} = {}", short_name(size.spot(step.cell)), step.digit);
}

// A chain gets a line for each link.
std::string lines_of(const kakuro::ToldStep& told) {
  std::string text = told.text;
  for (std::size_t from = 0; const auto& link : told.links) {
    from = text.find(link.text, from);
    text.replace(from - 1, 1, "\n  ");
    from += link.text.size();
  }
  return text;
}

}  // namespace

std::string show(const kakuro::Puzzle& puzzle, const kakuro::Fill& digits,
                 std::span<const CellIndex> marked, Labels labels) {
  const auto [rows, cols] = puzzle.size;
  std::vector<bool> is_marked(puzzle.cells.size());
  for (const CellIndex cell : marked) is_marked[cell] = true;
  const std::string between = rule(cols, "├", "┼", "┤");
  std::string text;
  for (int col = 0; col < cols && labels == Labels::shown; ++col)
    text += fmt::format("{:>5}{}", fmt::format("c{}", col + 1), col + 1 < cols ? ' ' : '\n');
  text += rule(cols, "┌", "┬", "┐");
  for (int row = 0; row < rows; ++row) {
    bool in_brackets = false;
    for (int col = 0; col < cols; ++col) {
      const CellIndex index = puzzle.size.index({row, col});
      const kakuro::Cell cell = puzzle.cells[index];
      // Sums leave no room for brackets inside their cell, so those take the place of its walls.
      const bool opens = is_marked[index] && !cell.white;
      text += wall(std::exchange(in_brackets, opens), opens);
      text += cell.white ? show_white(cell, digits.empty() ? 0 : digits[index], is_marked[index])
                         : show_black(cell);
    }
    text += wall(in_brackets, false);
    text += labels == Labels::shown ? fmt::format(" r{}\n", row + 1) : "\n";
    text += row + 1 < rows ? between : rule(cols, "└", "┴", "┘");
  }
  return text;
}

std::string show(const kakuro::Attempt& attempt, std::span<const CellIndex> marked) {
  return show(attempt.puzzle, attempt.entries, marked, Labels::shown);
}

std::string show_title(const kakuro::Puzzle& puzzle) {
  return fmt::format("Kakuro {}x{}", puzzle.size.rows, puzzle.size.cols);
}

std::string show_hint(const kakuro::Puzzle& puzzle, const kakuro::Hint& hint) {
  if (hint.kind != kakuro::Hint::Kind::digit) return wrapped("", hint.why);
  std::string text = "Where: the marked cells.\n";
  for (const kakuro::ToldStep& told : hint.steps)
    text += wrapped(&told == hint.steps.data() ? "Why:   " : "       ", lines_of(told));
  return text + fmt::format("Digit: {}\n", placement(hint.steps.back().step, puzzle.size));
}

Walk show_steps(const kakuro::Puzzle& puzzle, const kakuro::Explanation& explanation) {
  std::string text = explanation.grade.level == Level::easy
                         ? "\n\n"
                         : " A cell's marks are the digits that both its sums allow,\nless any "
                           "that a step has crossed out.\n\n";
  for (int number = 1; const kakuro::ToldStep& told : explanation.steps) {
    const std::string result = told.step.digit != 0 ? placement(told.step, puzzle.size) : "marks";
    text += wrapped(fmt::format("{:>3}. {:<11}", number++, result), lines_of(told));
  }
  return {text, show(puzzle, explanation.digits)};
}

std::string show_grade(const kakuro::Grade& grade) {
  return show_techniques<kakuro::Technique>(grade.techniques);
}

std::string show_offers(kakuro::BackEnd /*game*/) {
  std::string text;
  for (const Level level : levels)
    text += fmt::format("kakuro  {0:<7} {1}x{1} to {2}x{2}\n", name(level),
                        kakuro::smallest_side(level), kakuro::longest_side);
  return text;
}

}  // namespace addend::cli
