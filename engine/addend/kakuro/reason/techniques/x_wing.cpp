// Two parallel runs each need a digit, and can hold it only where the same two runs cross them.
// Then each of those two gets the digit there, and has it nowhere else.

#include <algorithm>
#include <bit>

#include "addend/kakuro/reason/techniques.hpp"

namespace addend::kakuro {
namespace {

// A run whose sum needs a digit, and that has two places for it.
struct Wing {
  std::array<RunIndex, 2> crossing;
  Digit digit;
  RunIndex run;
  std::array<CellIndex, 2> cells;

  auto operator<=>(const Wing&) const = default;
};

std::vector<Wing> wings_in(const Position& position, std::span<const RunIndex> among) {
  const Runs& runs = position.runs();
  std::vector<Wing> wings;
  for (const RunIndex index : among) {
    if (position.remainder(index).open < 2) continue;
    const RunView run = position.view(index);
    for (const Digit digit : run.sets().required()) {
      const unsigned places = run.places(Digits::only(digit));
      if (places == 0 || std::popcount(places) != 2) continue;
      const std::array cells{run.cells[std::countr_zero(places)],
                             run.cells[std::bit_width(places) - 1]};
      wings.push_back({{runs.crossing(runs[index], cells[0]), runs.crossing(runs[index], cells[1])},
                       digit,
                       index,
                       cells});
    }
  }
  std::ranges::sort(wings);
  return wings;
}

}  // namespace

std::vector<Step> find_x_wings(const Position& position, std::span<const RunIndex> among,
                               Budget& budget) {
  budget.spend(std::ssize(among));
  const auto wings = wings_in(position, among);
  std::vector<Step> steps;
  for (std::size_t next = 1; next < wings.size(); ++next) {
    const Wing& one = wings[next - 1];
    const Wing& other = wings[next];
    if (one.crossing != other.crossing || one.digit != other.digit) continue;
    Step step{.technique = Technique::x_wing,
              .digits = Digits::only(one.digit),
              .group = {one.cells[0], one.cells[1], other.cells[0], other.cells[1]},
              .runs = {one.run, other.run, one.crossing[0], one.crossing[1]}};
    for (const RunIndex crossing : one.crossing)
      for (const CellIndex cell : position.runs()[crossing])
        if (position.marks(cell).has(one.digit) && !std::ranges::contains(step.group, cell))
          step.remove.push_back({cell, step.digits});
    if (step.remove.empty()) continue;
    for (const RunIndex run : {one.run, other.run})
      for (const CellIndex cell : position.runs()[run])
        step.relies_on.push_back({cell, position.crossed_out(cell) & step.digits});
    steps.push_back(std::move(step));
  }
  return steps;
}

Said say_x_wing(const Step& step, const Names& names) {
  const std::span corners(step.group);
  const NamedRun first = names(step.runs[0]);
  const NamedRun second = names(step.runs[1]);
  return {{say(wording::x_wing, first.name("first"), slot("digit", step.digits),
               cell_slot("first_cells", corners.first(2)), second.name("second"),
               cell_slot("second_cells", corners.last(2)))},
          {chips_of(first), chips_of(second)}};
}

}  // namespace addend::kakuro
