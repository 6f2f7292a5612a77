#include <fmt/format.h>

#include "addend/json/offers.hpp"
#include "addend/kakuro/generate/generator.hpp"
#include "report.hpp"

namespace addend::cli {

Exit offers(const Arguments& arguments) {
  Output output;
  Report report(arguments, output);
  if (report.wants_json()) {
    report.say(json::write_offers());
    return print(output);
  }
  for (const Level level : levels)
    report.say_text(fmt::format("kakuro  {0:<7} {1}x{1} to {2}x{2}\n", name(level), kakuro::smallest_side(level), kakuro::longest_side));
  return print(output);
}

}  // namespace addend::cli
