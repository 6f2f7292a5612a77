// A cell with one pencil mark left takes it.

#include "addend/kakuro/reason/phrases.hpp"
#include "addend/kakuro/reason/techniques.hpp"

namespace addend::kakuro {

std::optional<Finding> find_last_mark(const RunView& run) {
  for (int place = 0; place < run.open; ++place)
    if (run.marks[place].single())
      return Finding{
          .technique = Technique::last_mark, .digit = run.marks[place].lowest(), .place = place};
  return std::nullopt;
}

std::string say_last_mark(const Step& step, const Position& position) {
  return fmt::format("The two sums at {} allow {}, and only {} is not crossed out.",
                     cell_name(position, step.cell), one_of(position.plain(step.cell)), step.digit);
}

}  // namespace addend::kakuro
