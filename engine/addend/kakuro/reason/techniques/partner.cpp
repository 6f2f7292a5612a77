// Where two cells are left, each digit of one needs its partner in the other.
// Example: in 10, if one cell is 1 or 2, the other is 9 or 8.

#include "addend/kakuro/reason/phrases.hpp"
#include "addend/kakuro/reason/techniques.hpp"

namespace addend::kakuro {

std::optional<Finding> find_partner(const RunView& run) {
  if (run.open != 2 || !run.has_sum || run.set_count == 0) return std::nullopt;
  for (int place = 0; place < 2; ++place) {
    Finding finding{.technique = Technique::partner};
    finding.remove[place] = Digits::all() - run.marks[1 - place].partners(run.left);
    if (const auto found = finding.if_it_removes(run)) return found;
  }
  return std::nullopt;
}

std::string say_partner(const Step& step, const Position& position) {
  const RunView run = position.view(step.run);
  const CellIndex cell = step.remove[0].cell;
  const CellIndex partner = run.cells[run.cells[0] == cell ? 1 : 0];
  return fmt::format("{} and {} add up to {} ({}{}). {} can only be {}, so {}.",
                     cell_name(position, run.cells[0]), cell_name(position, run.cells[1]), run.left,
                     run.placed.empty() ? "" : "the rest of ", run_name(position, step.run),
                     cell_name(position, partner), one_of(position.marks(partner)),
                     what_goes(step, position));
}

}  // namespace addend::kakuro
