// Two, three or four cells that have only as many digits between them use those digits up, so the
// rest of the run cannot have them.

#include <bit>

#include "addend/kakuro/reason/phrases.hpp"
#include "addend/kakuro/reason/techniques.hpp"

namespace addend::kakuro {

std::optional<Finding> find_naked_group(const RunView& run) {
  std::array<Digits, 512> held;
  held[0] = {};
  const unsigned everyone = (1U << run.open) - 1;
  for (unsigned group = 1; group < everyone; ++group)
    held[group] = held[group & (group - 1)] | run.marks[std::countr_zero(group)];
  std::optional<Finding> smallest;
  for (unsigned group = 3; group < everyone; ++group) {
    const int size = Digits::from_bits(group).count();
    if (held[group].count() != size || size < 2 ||
        size > (smallest ? smallest->digits.count() - 1 : 4))
      continue;
    Finding finding{.technique = Technique::naked_group, .digits = held[group], .group = group};
    for (int place = 0; place < run.open; ++place)
      if (((group >> place) & 1) == 0) finding.remove[place] = held[group];
    if (const auto found = finding.if_it_removes(run)) smallest = found;
  }
  return smallest;
}

std::string say_naked_group(const Step& step, const Position& position) {
  return fmt::format("In {}, {} can only be {} in some order, which uses those digits up. So {}.",
                     run_name(position, step.run), cell_names(position, step.group),
                     all_of(step.digits), what_goes(step, position));
}

}  // namespace addend::kakuro
