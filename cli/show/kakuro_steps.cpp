// A Kakuro's hints and walkthroughs.

#include <fmt/ranges.h>

#include <algorithm>

#include "addend/core/words.hpp"
#include "show/kakuro_grid.hpp"

namespace addend::cli {
namespace {

using kakuro::Digits;
using kakuro::Mark;
using kakuro::ToldStep;

Digits digits_at(std::span<const Mark> marks, CellIndex cell) {
  const auto found = std::ranges::find(marks, cell, &Mark::cell);
  return found != marks.end() ? found->digits : Digits{};
}

std::string in_a_row(Digits digits) { return fmt::format("{}", fmt::join(spelled(digits), "")); }

// In braces, so that one mark is not taken for a digit.
std::string show_marks(const ToldStep& told, CellIndex cell, int width) {
  const Digits marks = digits_at(told.marks, cell);
  const int padding = width - marks.count() - 2;
  std::string text = std::string(padding / 2, ' ') + '{';
  for (const kakuro::Digit digit : marks)
    text += painted(std::to_string(digit),
                    digits_at(told.remove, cell).has(digit)
                        ? fmt::emphasis::strikethrough | fg(fmt::terminal_color::red)
                        : fmt::text_style());
  return text + '}' + std::string(padding - (padding / 2), ' ');
}

// Each row has two lines: letters and stripes, and then sums, digits and marks.
std::string show_grid(const kakuro::Attempt& attempt, const ToldStep& told,
                      const Speaker& speaker) {
  const Size size = attempt.puzzle.size;
  const bool has_marks = facts(told.step.technique).level > Level::easy;
  int width = least_cell_width;
  for (const Mark mark : told.marks)
    width = std::max(width, has_marks ? mark.digits.count() + 2 : 0);

  const auto upper = [&](CellIndex cell) {
    if (!attempt.puzzle.cells[cell].white) return show_black({}, width);
    if (std::ranges::contains(told.lettered, cell))
      return painted(fmt::format("{:<{}}", speaker.name(cell), width),
                     fmt::emphasis::bold | fg(fmt::terminal_color::magenta));
    if (std::ranges::contains(told.area, cell)) return fmt::format("{:╱<{}}", "", width);
    return fmt::format("{:<{}}", std::ranges::contains(told.cells, cell) ? "·" : "", width);
  };
  const auto lower = [&](CellIndex cell) {
    if (!attempt.puzzle.cells[cell].white) return show_black(attempt.puzzle.cells[cell], width);
    if (has_marks && !digits_at(told.marks, cell).empty()) return show_marks(told, cell, width);
    return fmt::format("{:^{}}", in_a_row(Digits::only(attempt.digit(cell))), width);
  };

  std::string text;
  for (int col = 0; col < size.cols; ++col)
    text += fmt::format("{:>{}}", fmt::format("c{}", col + 1), col == 0 ? width : width + 1);
  text += '\n';
  const Walls walls(attempt.puzzle, width);
  const auto line_of = [&](int row, const auto& content) {
    std::string line;
    for (int col = 0; col < size.cols; ++col)
      line.append(walls.left_of({row, col}))
          .append(walls.has({row, col}) ? content(size.index({row, col})) : walls.outside());
    return line.append(walls.left_of({row, size.cols}));
  };
  for (int row = 0; row < size.rows; ++row)
    text += fmt::format("{}{}{} r{}\n", walls.above(row), Walls::ended(line_of(row, upper)),
                        line_of(row, lower), row + 1);
  return text + walls.above(size.rows);
}

// "r2c3 {1235} → {12}", for each cell that loses marks, or else for each that has any.
std::string show_changes(const kakuro::Page& page, const Speaker& speaker, bool of_every_cell) {
  std::vector<std::string> changes;
  for (const auto [cell, marks] : page.marks) {
    const Digits going = digits_at(page.remove, cell);
    const std::string before = fmt::format("{} {{{}}}", speaker.name(cell), in_a_row(marks));
    if (!going.empty())
      changes.push_back(fmt::format("{}→{{{}}}", before, in_a_row(marks - going)));
    else if (of_every_cell)
      changes.push_back(before);
  }
  return fmt::format("{}", fmt::join(changes, ", "));
}

// What is out stands in brackets.
std::string show_chips(const Chips& row, const Speaker& speaker) {
  std::vector<std::string> chips;
  chips.reserve(row.chips.size());
  for (const auto& [label, state] : row.chips)
    chips.push_back(state == Chips::State::left ? speaker.text(label)
                                                : fmt::format("[{}]", speaker.text(label)));
  return fmt::format("{}: {}", speaker.text(row.title), fmt::join(chips, ", "));
}

std::string show_reason(const ToldStep& told, const Speaker& speaker, bool with_chips) {
  std::string text;
  const auto add = [&](const kakuro::Page& page) {
    text += (text.empty() ? "" : "\n") + speaker.text(page.said.words);
    for (const Chips& row : page.said.chips)
      if (with_chips) text += "\n  " + show_chips(row, speaker);
  };
  for (const kakuro::Page& link : told.links) {
    add(link);
    if (!link.remove.empty()) text += "\n  " + show_changes(link, speaker, false);
  }
  add(told);
  return text;
}

std::string placement(const kakuro::Step& step, Size size) {
  return fmt::format("{} = {}", short_name(size.spot(step.cell)), step.digit);
}

std::string show_step(const kakuro::Attempt& attempt, const ToldStep& told) {
  const Size size = attempt.puzzle.size;
  const Speaker speaker{size, Voice::drawn, told.lettered};
  return show_grid(attempt, told, speaker) + wrapped("Where: ", speaker.text(told.look)) +
         wrapped("Why:   ", show_reason(told, speaker, true)) +
         (told.step.digit != 0 ? wrapped("Digit: ", placement(told.step, size))
                               : wrapped("Marks: ", speaker.text(outcome_of(told.step))));
}

}  // namespace

std::string show_hint(const kakuro::Attempt& attempt, const kakuro::Hint& hint, bool all_steps) {
  if (hint.kind != kakuro::Hint::Kind::digit)
    return show(attempt, hint.where) + wrapped("", hint.why);
  const std::size_t count = hint.steps.size();
  if (count == 1) return show_step(attempt, hint.steps[0]);
  if (!all_steps)
    return show_step(attempt, hint.steps[0]) +
           fmt::format("A digit is {} away. --all gives every step.\n",
                       counted(count - 1, "more step"));
  std::string text;
  for (int number = 1; const ToldStep& told : hint.steps)
    text += fmt::format("\nStep {} of {}\n{}", number++, count, show_step(attempt, told));
  return text;
}

Walk show_steps(const kakuro::Puzzle& puzzle, const kakuro::Explanation& explanation) {
  std::string text = explanation.grade.level == Level::easy
                         ? "\n\n"
                         : " A cell's marks, in braces, are the digits that both its sums\nallow, "
                           "less any that a step has crossed out. Sets in brackets are out.\n\n";
  const Speaker speaker{puzzle.size};
  for (int number = 1; const ToldStep& told : explanation.steps) {
    const std::string result = told.step.digit != 0 ? placement(told.step, puzzle.size) : "marks";
    const bool reads_marks = facts(told.step.technique).level > Level::easy;
    text += wrapped(fmt::format("{:>3}. {:<11}", number++, result),
                    show_reason(told, speaker, reads_marks) +
                        (reads_marks ? "\n  " + show_changes(told, speaker, true) : ""));
  }
  return {text, show(puzzle, explanation.digits)};
}

}  // namespace addend::cli
