#include "addend/core/words.hpp"
#include "report.hpp"

namespace addend::cli {
namespace {

// Digits keep their columns, so that what the sets share shows at a glance.
std::string in_columns(kakuro::Digits set) {
  std::string line(2 * std::size_t{set.highest()}, ' ');
  for (const kakuro::Digit digit : set) line[(2 * digit) - 1] = static_cast<char>('0' + digit);
  return ' ' + line + '\n';
}

std::string describe(const operations::Combos& combos) {
  const int sum = *combos.sum;
  const auto sets = combos.sets(sum);
  std::string text =
      fmt::format("{} in {}: {}{}\n", sum, counted(combos.length, "cell"),
                  counted(sets.size(), "set"), sets.empty() ? ". " + combos.why_none() : "");
  for (const kakuro::Digits set : sets) text += in_columns(set);
  return text;
}

}  // namespace

Exit combos(const Arguments& arguments) {
  return report_once(arguments, [&combos = arguments.combos](Report& report) {
    if (report.wants_json()) return report.say(combos.reply());
    report.say_text(describe(combos));
  });
}

}  // namespace addend::cli
