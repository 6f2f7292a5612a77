#pragma once

// How much a step asks of the person who follows it. The guide looks for the least in all.

#include <climits>
#include <optional>

#include "addend/kakuro/reason/techniques.hpp"

namespace addend::kakuro {

// Any step that crosses out marks has to be read and applied, however easy it is.
inline constexpr int effort_of_reading = 40;
inline constexpr int effort_of_a_link = 10;

constexpr int least_effort(Technique technique) {
  const bool places = technique <= Technique::required_digit;
  return facts(technique).effort + (places ? 0 : effort_of_reading);
}

// Nothing if it would take too many words, in which case other steps do its work.
std::optional<int> effort_of(const Finding& finding, const RunView& run);
// Of a step over several runs.
int effort_of(const Step& step, const Position& position);

// All that the techniques up to that level can cross out in the run, leaving out those that always
// take more effort than the most.
Findings findings_in(const RunView& run, Level up_to, int most_effort = INT_MAX);

// The finding that crosses out most of `wanted` with the least effort, or else one that leads
// there.
std::optional<Finding> best_finding(const RunView& run, const RunMarks& wanted, Level up_to);

}  // namespace addend::kakuro
