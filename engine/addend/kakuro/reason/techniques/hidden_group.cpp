// Two, three or four digits that a run needs, and that only as many cells can hold, fill those
// cells, so nothing else can go in them.

#include <bit>

#include "addend/kakuro/reason/phrases.hpp"
#include "addend/kakuro/reason/techniques.hpp"

namespace addend::kakuro {

std::optional<Finding> find_hidden_group(const RunView& run) {
  if (run.open < 3) return std::nullopt;
  const unsigned required = supplied_sets(run).required().bits();
  std::optional<Finding> smallest;
  for (unsigned bits = required; bits != 0; bits = (bits - 1) & required) {
    const Digits digits = Digits::from_bits(bits);
    if (digits.count() < 2 || digits.count() > (smallest ? smallest->digits.count() : 4)) continue;
    Finding finding{
        .technique = Technique::hidden_group, .digits = digits, .group = run.places(digits)};
    if (std::popcount(finding.group) != digits.count()) continue;
    for (int place = 0; place < run.open; ++place)
      if (run.marks[place].meets(digits)) finding.remove[place] = Digits::all() - digits;
    if (const auto found = finding.if_it_removes(run)) smallest = found;
  }
  return smallest;
}

std::string say_hidden_group(const Step& step, const Position& position) {
  return fmt::format("{} Only {} can hold them, so {}.",
                     why_needed(position, step.run, step.digits), cell_names(position, step.group),
                     what_goes(step, position));
}

}  // namespace addend::kakuro
