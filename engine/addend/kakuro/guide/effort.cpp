#include "addend/kakuro/guide/effort.hpp"

#include <algorithm>
#include <bit>
#include <tuple>

namespace addend::kakuro {
namespace {

constexpr int effort_of_a_simple_blocker = 5;
constexpr int effort_of_a_crowd = 12;
constexpr int effort_of_a_cell_in_a_group = 2;
// Trying a mark clears only that one, and may take several pages.
constexpr int effort_of_trying_a_mark = 20;
constexpr int effort_of_a_run_in_an_area = 2;
// A link in a longer run has more to look at, and may take several pages.
constexpr int effort_of_a_third_cell_in_a_link = 5;

// So that a step stays within about 35 words. Medium puzzles have no other way, so its techniques
// say what they must, which is at most three sentences.
int most_sentences_on_blockers(Technique technique) {
  if (facts(technique).level < Level::hard) return longest_run;
  return technique == Technique::used_up || technique == Technique::reserved_cells ? 1 : 2;
}

}  // namespace

std::optional<int> effort_of(const Finding& finding, const RunView& run) {
  const std::vector<Blocker> blockers = blockers_for(finding, run);
  if (sentences_for(blockers) > most_sentences_on_blockers(finding.technique)) return std::nullopt;
  int effort = least_effort(finding.technique) +
               (effort_of_a_cell_in_a_group * std::popcount(finding.group));
  for (const Blocker& blocker : blockers)
    effort += blocker.simple() ? effort_of_a_simple_blocker : effort_of_a_crowd;
  return effort + (finding.technique == Technique::no_arrangement ? effort_of_trying_a_mark : 0);
}

int effort_of(const Step& step, const Position& position) {
  int effort = least_effort(step.technique);
  if (step.technique == Technique::area_total)
    effort += effort_of_a_run_in_an_area * static_cast<int>(step.runs.size());
  for (const Link& link : step.links)
    effort += effort_of_a_link + (effort_of_a_third_cell_in_a_link *
                                  std::max(position.remainder(link.run).open - 2, 0));
  return effort;
}

Findings findings_in(const RunView& run, Level up_to, int most_effort) {
  Findings found;
  for (int index = 0; index < technique_count; ++index) {
    const auto technique = static_cast<Technique>(index);
    if (parts_of(technique).find != nullptr && facts(technique).level <= up_to &&
        least_effort(technique) <= most_effort)
      parts_of(technique).find(run, found);
    // Partners are all that two cells can show.
    if (technique == Technique::partner && !found.empty()) break;
  }
  return found;
}

std::optional<Finding> best_finding(const RunView& run, const RunMarks& wanted, Level up_to) {
  std::optional<Finding> best;
  std::tuple<int, int, int> best_worth;
  for (const Finding& finding : findings_in(run, up_to)) {
    int of_wanted = 0;
    int in_all = 0;
    for (int place = 0; place < run.open; ++place) {
      of_wanted += (finding.remove[place] & wanted[place]).count();
      in_all += finding.remove[place].count();
    }
    if (best && of_wanted < std::get<0>(best_worth)) continue;
    const auto effort = effort_of(finding, run);
    if (!effort) continue;
    if (const std::tuple worth{of_wanted, -*effort, in_all}; !best || worth > best_worth) {
      best = finding;
      best_worth = worth;
    }
  }
  return best;
}

}  // namespace addend::kakuro
