#include "addend/json/offers.hpp"

#include <fmt/format.h>

#include "addend/kakuro/generate/generator.hpp"
#include "addend/trails/generate/generator.hpp"
#include "report.hpp"

namespace addend::cli {

Exit offers(const Arguments& arguments) {
  Output output;
  Report report(arguments, output);
  if (report.wants_json()) {
    report.say(json::write_offers());
    return deliver(output);
  }
  for (const Level level : levels)
    report.say_text(fmt::format("kakuro  {0:<7} {1}x{1} to {2}x{2}\n", name(level),
                                kakuro::smallest_side(level), kakuro::longest_side));
  for (int side = trails::least_side_made; side <= trails::most_side_made; ++side) {
    const trails::Targets graded = *trails::offered_targets({side, side}, Level::expert);
    const trails::Targets any = *trails::offered_targets({side, side}, std::nullopt);
    report.say_text(fmt::format("trails  {:<7} easy to expert: targets {} to {}; any: {} to {}\n",
                                fmt::format("{0}x{0}", side), graded.lowest, graded.highest,
                                any.lowest, any.highest));
  }
  return deliver(output);
}

}  // namespace addend::cli
