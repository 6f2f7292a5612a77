// hint, explain and grade.

#include <fmt/format.h>

#include "addend/core/words.hpp"
#include "addend/json/kakuro_reasons.hpp"
#include "prose.hpp"
#include "report.hpp"
#include "show_kakuro.hpp"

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
  report.say_text(report.title() + '\n' + show(attempt.puzzle, attempt.entries, hint.where, Labels::shown));
  if (hint.kind != Hint::Kind::digit) return report.say_text(wrapped("", hint.why) + '\n');
  report.say_text("Where: the marked cells.\n");
  for (const ToldStep& told : hint.steps)
    report.say_text(wrapped(&told == hint.steps.data() ? "Why:   " : "       ", lines_of(told)));
  report.say_text(fmt::format("Digit: {}\n\n", placement(hint.steps.back().step, size)));
}

void say_walkthrough(const Puzzle& puzzle, const Explanation& explanation, Report& report) {
  const bool unique = explanation.status == Status::unique;
  const Grade& grade = explanation.grade;
  report.say_text(fmt::format("{}: {}\n{}", report.title(),
                              unique ? level_and_score(grade.level, grade.score) : "more than one answer",
                              show(puzzle, {}, {}, Labels::shown)));
  report.say_text("r2c5 means row 2, column 5.");
  if (grade.level > Level::easy)
    report.say_text(" A cell's marks are the digits that both its sums allow,\nless any that a step has crossed out.");
  report.say_text("\n\n");
  for (int number = 1; const ToldStep& told : explanation.steps) {
    const std::string result = told.step.digit != 0 ? placement(told.step, puzzle.size) : "marks";
    report.say_text(wrapped(fmt::format("{:>3}. {:<11}", number++, result), lines_of(told)));
  }
  report.say_text(fmt::format("\n{}\n{}\n", unique ? "Solved." : "Nothing more is forced.", show(puzzle, explanation.digits)));
}

void say_grade(const Grade& grade, Report& report) {
  report.say_text(fmt::format("{}: {}\n", report.title(), level_and_score(grade.level, grade.score)));
  for (int index = 0; index < technique_count; ++index) {
    const TechniqueFacts technique = facts(static_cast<Technique>(index));
    if (grade.techniques[index] > 0)
      report.say_text(fmt::format("{:>6}  {:<16} {}\n", grade.techniques[index], technique.name, name(technique.level)));
  }
}

}  // namespace

Exit hint(const Arguments& arguments) {
  return for_each_puzzle(arguments, [&](const Attempt& attempt, Report& report) {
    const auto found = kakuro::hint(attempt, arguments.work());
    if (!found) return report.fail(found.error());
    if (report.wants_json()) return report.say(json::write(*found, attempt.puzzle.size));
    say_hint(attempt, *found, report);
  });
}

Exit explain(const Arguments& arguments) {
  return for_each_puzzle(arguments, [&](const Attempt& attempt, Report& report) {
    const auto found = kakuro::explain(attempt.puzzle, arguments.work());
    if (!found) return report.fail(found.error());
    if (found->status != Status::unique) report.raise(Exit::not_made);
    if (report.wants_json()) return report.say(json::write(*found, attempt.puzzle.size));
    say_walkthrough(attempt.puzzle, *found, report);
  });
}

Exit grade(const Arguments& arguments) {
  return for_each_puzzle(arguments, [&](const Attempt& attempt, Report& report) {
    const auto found = kakuro::grade(attempt.puzzle, arguments.work());
    if (!found) return report.fail(found.error());
    if (report.wants_json()) return report.say(json::write(*found));
    say_grade(*found, report);
  });
}

}  // namespace addend::cli
