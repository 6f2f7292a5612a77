// A digit that every remaining set needs, and that only one cell can hold, goes there.
// Example: 8 in three cells is 1+2+5 or 1+3+4, so it needs a 1.

#include <bit>

#include "addend/kakuro/reason/phrases.hpp"
#include "addend/kakuro/reason/techniques.hpp"

namespace addend::kakuro {

std::optional<Finding> find_required_digit(const RunView& run) {
  Digits once;
  Digits twice;
  for (const Digits marks : run.all_marks()) {
    twice |= once & marks;
    once |= marks;
  }
  if (once == twice) return std::nullopt;
  const Digit digit = (supplied_sets(run).required() - twice).lowest();
  if (digit == 0) return std::nullopt;
  return Finding{.technique = Technique::required_digit,
                 .digit = digit,
                 .place = std::countr_zero(run.places(Digits::only(digit)))};
}

std::string say_required_digit(const Step& step, const Position& position) {
  return fmt::format("{} Of its cells, only {} can be {}.",
                     why_needed(position, step.run, Digits::only(step.digit)),
                     cell_name(position, step.cell), step.digit);
}

}  // namespace addend::kakuro
