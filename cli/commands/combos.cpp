#include <fmt/format.h>

#include "addend/core/words.hpp"
#include "addend/json/kakuro.hpp"
#include "addend/kakuro/digit_sets.hpp"
#include "report.hpp"

namespace addend::cli {
namespace {

// Digits keep their columns, so that what the sets share shows at a glance.
std::string in_columns(kakuro::Digits set) {
  std::string line(2 * std::size_t{set.highest()}, ' ');
  for (const kakuro::Digit digit : set) line[(2 * digit) - 1] = static_cast<char>('0' + digit);
  return ' ' + line + '\n';
}

std::string describe(const Arguments& arguments, std::span<const kakuro::Digits> sets) {
  const int length = arguments.length;
  std::string text = fmt::format("{} in {}: {}", arguments.sum, counted(length, "cell"),
                                 counted(sets.size(), "set"));
  if (sets.empty())
    text += ". " + kakuro::why_no_set(length, arguments.sum, arguments.with, arguments.without);
  text += '\n';
  for (const kakuro::Digits set : sets) text += in_columns(set);
  return text;
}

}  // namespace

Exit combos(const Arguments& arguments) {
  const auto sets =
      kakuro::combinations(arguments.length, arguments.sum, arguments.with, arguments.without);
  Output output;
  Report report(arguments, output);
  if (report.wants_json())
    report.say(json::write_combinations(arguments.length, arguments.sum, sets));
  else
    report.say_text(describe(arguments, sets));
  return deliver(output);
}

}  // namespace addend::cli
