// The last open cell of a run holds what is left of the sum.

#include "addend/kakuro/reason/phrases.hpp"
#include "addend/kakuro/reason/techniques.hpp"

namespace addend::kakuro {

std::optional<Finding> find_last_cell(const RunView& run) {
  if (run.open != 1 || !run.has_sum || !run.marks[0].single()) return std::nullopt;
  return Finding{.technique = Technique::last_cell, .digit = run.marks[0].lowest()};
}

std::string say_last_cell(const Step& step, const Position& position) {
  const Run& run = position.runs()[step.run];
  if (run.length == 1)
    return fmt::format("{} has only one cell, so that is {}.", run_name(position, step.run),
                       step.digit);
  return fmt::format("{} has one cell left, and {} − {} = {}.", run_name(position, step.run),
                     run.sum, run.sum - step.digit, step.digit);
}

}  // namespace addend::kakuro
