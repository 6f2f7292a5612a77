// A digit goes if the other cells cannot make up the rest of the sum without it and without a
// repeat. This finds whatever else a single run can show.

#include "addend/kakuro/reason/phrases.hpp"
#include "addend/kakuro/reason/techniques.hpp"

namespace addend::kakuro {

std::optional<Finding> find_no_arrangement(const RunView& run) {
  RunView kept = run;
  if (run.open < 2 || !kept.keep_arrangeable()) return std::nullopt;
  for (int place = 0; place < run.open; ++place) {
    // One digit at a time, so that the sentence has one thing to show.
    const Digit digit = (run.marks[place] - kept.marks[place]).lowest();
    if (digit == 0) continue;
    Finding finding{.technique = Technique::no_arrangement};
    finding.remove[place] = Digits::only(digit);
    return finding;
  }
  return std::nullopt;
}

std::string say_no_arrangement(const Step& step, const Position& position) {
  const RunView run = position.view(step.run);
  const auto [cell, going] = step.remove[0];
  std::vector<std::string> others;
  for (int place = 0; place < run.open; ++place)
    if (run.cells[place] != cell)
      others.push_back(
          fmt::format("{} ({})", cell_name(position, run.cells[place]), one_of(run.marks[place])));
  Sets rests;
  for (const Digits set : run.sets())
    if (set.meets(going)) rests.add(set - going);
  const std::string need =
      !run.has_sum      ? fmt::format("different digits, none of them {},", going.lowest())
      : rests.count > 3 ? fmt::format("another {} without a repeat", run.left - going.lowest())
                        : one_of(rests);
  return fmt::format("With {} in {}, {} would need {} from {}. They cannot supply that, so {}.",
                     going.lowest(), cell_name(position, cell), run_name(position, step.run), need,
                     listed(others), what_goes(step, position));
}

}  // namespace addend::kakuro
