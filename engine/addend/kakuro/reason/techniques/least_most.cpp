// A cell must leave the others a total that they can reach: no less than their lowest marks add up
// to, and no more than their highest.

#include "addend/kakuro/reason/phrases.hpp"
#include "addend/kakuro/reason/techniques.hpp"

namespace addend::kakuro {
namespace {

struct Reach {
  int least = 0;
  int most = 0;
};

Reach reach_of_others(const RunView& run, int place) {
  Reach reach;
  for (int other = 0; other < run.open; ++other) {
    if (other == place) continue;
    reach.least += run.marks[other].lowest();
    reach.most += run.marks[other].highest();
  }
  return reach;
}

}  // namespace

std::optional<Finding> find_least_most(const RunView& run) {
  if (run.open < 3 || !run.has_sum) return std::nullopt;
  for (int place = 0; place < run.open; ++place) {
    const auto [least, most] = reach_of_others(run, place);
    for (const Digits allowed :
         {Digits::between(1, run.left - least), Digits::between(run.left - most, 9)}) {
      if (run.marks[place].within(allowed)) continue;
      Finding finding{.technique = Technique::least_most};
      finding.remove[place] = run.marks[place] - allowed;
      return finding;
    }
  }
  return std::nullopt;
}

std::string say_least_most(const Step& step, const Position& position) {
  const RunView run = position.view(step.run);
  const auto [cell, going] = step.remove[0];
  int place = 0;
  while (place + 1 < longest_run && run.cells[place] != cell) ++place;
  const auto [least, most] = reach_of_others(run, place);
  const bool too_high = going.lowest() > run.left - least;
  std::vector<CellIndex> others;
  std::string terms;
  for (int other = 0; other < run.open; ++other) {
    if (other == place) continue;
    terms += fmt::format("{}{}", others.empty() ? "" : " + ",
                         too_high ? run.marks[other].lowest() : run.marks[other].highest());
    others.push_back(run.cells[other]);
  }
  return fmt::format("In {}, {} add up to at {} {} = {}. So {}.", task_name(position, step.run),
                     cell_names(position, others), too_high ? "least" : "most", terms,
                     too_high ? least : most, what_goes(step, position));
}

}  // namespace addend::kakuro
