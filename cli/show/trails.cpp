#include "addend/core/words.hpp"
#include "addend/trails/formats/digit_rows.hpp"
#include "show/games.hpp"

namespace addend::cli {
namespace {

std::string lines_of(const trails::ToldStep& told) {
  if (!told.draws) return told.text;
  std::string text;
  for (const trails::Page& one_try : told.links) text += one_try.text + '\n';
  return text + told.text;
}

}  // namespace

std::string show(const trails::Board& board, std::span<const trails::Line> lines,
                 std::span<const CellIndex> marked, Labels labels) {
  using enum fmt::terminal_color;
  constexpr std::array colours{cyan, yellow, green, magenta, bright_blue, bright_red};
  const auto [rows, cols] = board.size;
  std::vector<fmt::text_style> styles(board.digits.size());
  std::vector<bool> joins_right(styles.size());
  std::vector<bool> joins_below(styles.size());
  for (std::size_t index = 0; const trails::Line& line : lines) {
    for (std::size_t place = 0; place < line.size(); ++place) {
      styles[line[place]] = fg(colours[index % colours.size()]);
      if (place == 0 || !board.touch(line[place - 1], line[place])) continue;
      const auto [first, second] = std::minmax(line[place - 1], line[place]);
      (second - first == cols ? joins_below : joins_right)[first] = true;
    }
    ++index;
  }

  std::string text;
  const auto end_line = [&] { text.resize(text.find_last_not_of(' ') + 1), text += '\n'; };
  for (int col = 0; col < cols && labels == Labels::shown; ++col)
    text += fmt::format("c{:<4}", col + 1);
  if (labels == Labels::shown) end_line();
  for (int row = 0; row < rows; ++row) {
    for (int cell = row * cols; cell < (row + 1) * cols; ++cell) {
      const char digit =
          board.digits[cell] != 0 ? static_cast<char>('0' + board.digits[cell]) : '.';
      const std::string_view sides = std::ranges::contains(marked, cell) ? "[]" : "  ";
      text += painted(
          fmt::format("{}{}{}{}", sides[0], digit, sides[1], joins_right[cell] ? "──" : "  "),
          styles[cell]);
    }
    if (labels == Labels::shown) text += fmt::format("r{}", row + 1);
    end_line();
    for (int cell = row * cols; cell < (row + 1) * cols && row + 1 < rows; ++cell)
      text += joins_below[cell] ? painted(" │   ", styles[cell]) : "     ";
    if (row + 1 < rows) end_line();
  }
  return text;
}

std::string show(const trails::Attempt& attempt, std::span<const CellIndex> marked) {
  return show(attempt.board, attempt.lines, marked, Labels::shown);
}

std::string show_title(const trails::Board& board) { return title_of(board, ", "); }

std::string show_hint(const trails::Attempt& attempt, const trails::Hint& hint,
                      bool /*all_steps*/) {
  if (hint.kind != trails::Hint::Kind::line)
    return show(attempt, hint.where) + wrapped("", hint.why);
  const trails::ToldStep& last = hint.steps.back();
  std::string why;
  for (const trails::ToldStep& told : hint.steps) why += (why.empty() ? "" : "\n") + lines_of(told);
  return show(after(attempt, last), last.line) +
         wrapped("Where: ", Speaker{attempt.board.size}.text(last.look)) + wrapped("Why:   ", why) +
         wrapped("Line:  ", "the one in brackets.");
}

Walk show_steps(const trails::Board& board, const trails::Explanation& explanation) {
  std::string text = "\n\n";
  std::vector<trails::Line> lines;
  for (int number = 1; const trails::ToldStep& step : explanation.steps) {
    text +=
        wrapped(fmt::format("{:>3}. {:<6}", number++, step.draws ? "draw" : "out"), lines_of(step));
    if (step.draws) lines.push_back(step.line);
  }
  return {text, show(board, lines)};
}

std::string show_grade(const trails::Grade& grade) {
  const trails::Quality& quality = grade.quality;
  return show_techniques<trails::Technique>(grade.techniques) +
         fmt::format(
             "  Lines: {}% turns, {}% horizontal, {}% different shapes, {}.\n"
             "  Digits: the commonest is {}%, and {}% of neighbours are equal.\n",
             quality.turns, quality.horizontal, quality.shapes, counted(quality.lengths, "length"),
             quality.top_digit, quality.twins);
}

std::string show_offers(trails::BackEnd /*game*/) {
  std::string text;
  for (const int side : trails::BackEnd::facts.sides) {
    const Level hardest =
        trails::offered_targets({side, side}, Level::expert) ? Level::expert : Level::hard;
    const trails::Targets graded = *trails::offered_targets({side, side}, hardest);
    const trails::Targets any = *trails::offered_targets({side, side}, std::nullopt);
    text += fmt::format("trails  {:<7} easy to {}: targets {} to {}; any: {} to {}\n",
                        fmt::format("{0}x{0}", side), name(hardest), graded.lowest, graded.highest,
                        any.lowest, any.highest);
  }
  return text;
}

}  // namespace addend::cli
