#include <algorithm>

#include "addend/json/kakuro.hpp"
#include "addend/kakuro/formats/text_grid.hpp"
#include "report.hpp"

namespace addend::cli {

Exit convert(const Arguments& typed) {
  Arguments arguments = typed;
  arguments.json |= arguments.format == "json";
  return for_each_puzzle(arguments, [&](const kakuro::Attempt& attempt, Report& report) {
    if (arguments.format == "json") return report.say(json::write(attempt));
    if (std::ranges::any_of(attempt.entries, std::identity{}) ||
        !std::ranges::all_of(attempt.notes, &kakuro::Digits::empty))
      report.warn("a text grid cannot hold the player's entries and notes, so they are left out.");
    const std::string text = kakuro::write_text_grid(attempt.puzzle);
    if (report.wants_json())
      report.say({{"text", text}});
    else
      report.say_text(text + '\n');
  });
}

}  // namespace addend::cli
