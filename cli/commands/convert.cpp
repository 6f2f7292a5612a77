#include <algorithm>

#include "addend/json/kakuro.hpp"
#include "addend/json/trails.hpp"
#include "addend/kakuro/formats/text_grid.hpp"
#include "addend/trails/formats/digit_rows.hpp"
#include "report.hpp"

namespace addend::cli {
namespace {

std::string as_text(const kakuro::Attempt& attempt, Report& report) {
  if (std::ranges::any_of(attempt.entries, std::identity{}) ||
      !std::ranges::all_of(attempt.notes, &kakuro::Digits::empty))
    report.warn("a text grid cannot hold the player's entries and notes, so they are left out.");
  return write_text_grid(attempt.puzzle);
}

std::string as_text(const trails::Attempt& attempt, Report& report) {
  if (!attempt.lines.empty())
    report.warn("rows of digits cannot hold the player's lines, so they are left out.");
  if (const trails::Rules rules = attempt.board.rules; rules != trails::Rules{})
    report.warn(fmt::format(
        "rows of digits cannot hold the rules: read them with --target {} --min-length {}.",
        rules.target, rules.min_length));
  return write_digit_rows(attempt.board);
}

}  // namespace

Exit convert(const Arguments& typed) {
  Arguments arguments = typed;
  arguments.json |= arguments.format == "json";
  return for_each_puzzle(arguments, [&](const auto& attempt, Report& report) {
    if (arguments.format == "json") return report.say(json::write(attempt));
    const std::string text = as_text(attempt, report);
    if (report.wants_json())
      report.say({{"text", text}});
    else
      report.say_text(text + '\n');
  });
}

}  // namespace addend::cli
