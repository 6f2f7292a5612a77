#include "addend/kakuro/reason/phrases.hpp"

#include <fmt/ranges.h>

namespace addend::kakuro {

std::string all_of(Digits digits) { return listed(spelled(digits)); }

std::string one_of(Digits digits) {
  const bool unbroken = digits == Digits::between(digits.lowest(), digits.highest());
  if (unbroken && digits.count() > 3)
    return fmt::format("{} to {}", digits.lowest(), digits.highest());
  return listed(spelled(digits), "or");
}

std::string with_article(Digit digit) {
  return fmt::format("{} {}", digit == 8 ? "an" : "a", digit);
}

std::string one_of(const Sets& sets) {
  std::vector<std::string> items;
  for (const Digits set : sets) items.push_back(fmt::format("{}", fmt::join(spelled(set), "+")));
  return listed(items, "or");
}

std::string cell_name(const Position& position, CellIndex cell) {
  return short_name(position.runs().size().spot(cell));
}

std::string cell_names(const Position& position, std::span<const CellIndex> cells,
                       std::string_view last_word) {
  std::vector<std::string> names;
  for (const CellIndex cell : cells) names.push_back(cell_name(position, cell));
  return listed(names, last_word);
}

std::string run_name(const Position& position, RunIndex index) {
  const Run& run = position.runs()[index];
  if (run.sum != 0) return fmt::format("{} {}", run.sum, name(run.direction));
  return fmt::format("the {} run at {}", name(run.direction), cell_name(position, run.first));
}

std::string task_name(const Position& position, RunIndex run) {
  const Remainder& rest = position.remainder(run);
  if (!rest.has_sum) return run_name(position, run);
  if (rest.placed.empty())
    return fmt::format("{} in {}", run_name(position, run), counted(rest.open, "cell"));
  // Placed digits are named only when they rule out a set that would otherwise do.
  const DigitSets& unhindered = digit_sets(rest.open, rest.left);
  const Digits in_the_way = rest.placed & unhindered.possible;
  return fmt::format(
      "the rest of {} ({} in {}{})", run_name(position, run), rest.left, counted(rest.open, "cell"),
      in_the_way.empty() ? "" : ", with no second " + listed(spelled(in_the_way), "or"));
}

std::string what_goes(const Step& step, const Position& position) {
  std::vector<std::string> clauses;
  for (const auto [cell, digits] : step.remove) {
    const Digits left = position.marks(cell) - digits;
    clauses.push_back(fmt::format("{} cannot be {} (leaving {})", cell_name(position, cell),
                                  one_of(digits), one_of(left)));
  }
  return listed(clauses);
}

}  // namespace addend::kakuro
