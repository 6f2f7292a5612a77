// hint, explain and grade.

#include <fmt/format.h>

#include "addend/core/words.hpp"
#include "addend/json/kakuro_reasons.hpp"
#include "addend/json/trails.hpp"
#include "report.hpp"
#include "show/kakuro.hpp"
#include "show/prose.hpp"
#include "show/trails.hpp"

namespace addend::cli {
namespace {

using namespace kakuro;

std::string placement(const Step& step, Size size) {
  return fmt::format("{} = {}", short_name(size.spot(step.cell)), step.digit);
}

// A chain gets a line for each link.
std::string lines_of(const ToldStep& told) {
  std::string text = told.text;
  for (std::size_t from = 0; const auto& link : told.links) {
    from = text.find(link.text, from);
    text.replace(from - 1, 1, "\n  ");
    from += link.text.size();
  }
  return text;
}

void say_hint(const Attempt& attempt, const Hint& hint, Report& report) {
  const Size size = attempt.puzzle.size;
  report.say_text(report.heading() + '\n' + show(attempt, hint.where));
  if (hint.kind != Hint::Kind::digit) return report.say_text(wrapped("", hint.why) + '\n');
  report.say_text("Where: the marked cells.\n");
  for (const ToldStep& told : hint.steps)
    report.say_text(wrapped(&told == hint.steps.data() ? "Why:   " : "       ", lines_of(told)));
  report.say_text(fmt::format("Digit: {}\n\n", placement(hint.steps.back().step, size)));
}

void say_walkthrough(const Puzzle& puzzle, const Explanation& explanation, Report& report) {
  const bool unique = explanation.grade.status == Status::unique;
  const Grade& grade = explanation.grade;
  report.say_text(fmt::format(
      "{}\n{}",
      report.heading(unique ? level_and_score(grade.level, grade.score) : "more than one answer"),
      show(puzzle, {}, {}, Labels::shown)));
  report.say_text("r2c5 means row 2, column 5.");
  if (grade.level > Level::easy)
    report.say_text(
        " A cell's marks are the digits that both its sums allow,\nless any that a step has "
        "crossed out.");
  report.say_text("\n\n");
  for (int number = 1; const ToldStep& told : explanation.steps) {
    const std::string result = told.step.digit != 0 ? placement(told.step, puzzle.size) : "marks";
    report.say_text(wrapped(fmt::format("{:>3}. {:<11}", number++, result), lines_of(told)));
  }
  report.say_text(fmt::format("\n{}\n{}\n", unique ? "Solved." : "Nothing more is forced.",
                              show(puzzle, explanation.digits)));
}

void say_hint(const trails::Attempt& attempt, const trails::Hint& hint, Report& report) {
  report.say_text(report.heading() + '\n' + show(attempt, hint.where));
  if (hint.kind != trails::Hint::Kind::line) return report.say_text(wrapped("", hint.why) + '\n');
  report.say_text("Where: the marked cell.\n" + wrapped("Why:   ", hint.why));
  report.say_text(fmt::format("Line:  {}\n\n", line_name(attempt.board, hint.steps.back().line)));
}

void say_walkthrough(const trails::Board& board, const trails::Explanation& explanation,
                     Report& report) {
  const bool unique = explanation.grade.status == Status::unique;
  report.say_text(fmt::format(
      "{}\n{}r2c5 means row 2, column 5.\n\n",
      report.heading(unique ? level_and_score(explanation.grade.level, explanation.grade.score)
                            : "more than one answer"),
      show(board, {}, {}, Labels::shown)));
  std::vector<trails::Line> lines;
  for (int number = 1; const trails::ToldStep& step : explanation.steps) {
    report.say_text(
        wrapped(fmt::format("{:>3}. {:<6}", number++, step.draws ? "draw" : "out"), step.text));
    if (step.draws) lines.push_back(step.line);
  }
  report.say_text(fmt::format("\n{}\n{}\n", unique ? "Solved." : "Nothing more is forced.",
                              show(board, lines)));
}

template <class Technique, class AnyGrade>
void say_techniques(const AnyGrade& grade, Report& report) {
  report.say_text(fmt::format("{}\n", report.heading(grade.status == Status::unique
                                                         ? level_and_score(grade.level, grade.score)
                                                         : verdict(grade.status))));
  for (std::size_t index = 0; index < grade.techniques.size(); ++index) {
    const TechniqueFacts technique = facts(static_cast<Technique>(index));
    if (grade.techniques[index] > 0)
      report.say_text(fmt::format("{:>6}  {:<16} {}\n", grade.techniques[index], technique.name,
                                  name(technique.level)));
  }
}

void say_grade(const Grade& grade, Report& report) { say_techniques<Technique>(grade, report); }

void say_grade(const trails::Grade& grade, Report& report) {
  say_techniques<trails::Technique>(grade, report);
  const trails::Quality& quality = grade.quality;
  report.say_text(
      fmt::format("  Lines: {}% turns, {}% horizontal, {}% different shapes, {}.\n"
                  "  Digits: the commonest is {}%, and {}% of neighbours are equal.\n",
                  quality.turns, quality.horizontal, quality.shapes,
                  counted(quality.lengths, "length"), quality.top_digit, quality.twins));
}

}  // namespace

Exit hint(const Arguments& arguments) {
  return for_each_puzzle(arguments, [&](const auto& attempt, Report& report) {
    const auto found = hint(attempt, arguments.work());
    if (!found) return report.fail(found.error());
    if (report.wants_json()) return report.say_result(json::write(*found, puzzle_of(attempt).size));
    say_hint(attempt, *found, report);
  });
}

Exit explain(const Arguments& arguments) {
  return for_each_puzzle(arguments, [&](const auto& attempt, Report& report) {
    const auto found = explain(puzzle_of(attempt), arguments.work());
    if (!found) return report.fail(found.error());
    if (found->grade.status != Status::unique) report.raise(Exit::not_made);
    if (report.wants_json()) return report.say_result(json::write(*found, puzzle_of(attempt).size));
    say_walkthrough(puzzle_of(attempt), *found, report);
  });
}

Exit grade(const Arguments& arguments) {
  return for_each_puzzle(arguments, [&](const auto& attempt, Report& report) {
    const auto found = grade(puzzle_of(attempt), arguments.work());
    if (!found) return report.fail(found.error());
    if (found->status != Status::unique) report.raise(Exit::not_made);
    if (report.wants_json()) return report.say_result(json::write(*found));
    say_grade(*found, report);
  });
}

}  // namespace addend::cli
