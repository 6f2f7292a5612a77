#pragma once

// Every technique is a finder and what it says, together in one file of techniques/. It speaks of
// the marks just before its step. No technique assumes that the answer is unique.

#include <optional>
#include <vector>

#include "addend/core/budget.hpp"
#include "addend/kakuro/reason/names.hpp"
#include "addend/kakuro/reason/step.hpp"

namespace addend::kakuro {

// Some marks of each open cell of a run.
using RunMarks = std::array<Digits, longest_run>;

// What a technique finds within one run, with all of its effect. Places count the run's open cells.
struct Finding {
  Technique technique;
  Digit digit = 0;  // Goes in `place`, unless it is 0.
  int place = 0;
  RunMarks remove{};
  Digits digits;
  unsigned group = 0;  // Places, as bits.

  [[nodiscard]] Digits going() const {
    Digits any;
    for (const Digits marks : remove) any |= marks;
    return any;
  }
};

using Findings = std::vector<Finding>;

// Keeps only the removals that `run` has marks for, and adds the finding if there are any.
void add_if_it_removes(Finding finding, const RunView& run, Findings& found);

// The most cells, or digits, that a person is asked to see as one group.
inline constexpr int largest_group = 4;

// Visits each choice of up to `most` cells, but not all, with what they can be between them. Cells
// that can be more than `largest_group` digits between them are left out.
void for_each_group(const RunView& run, int most, auto visit, unsigned chosen = 0,
                    Digits held = {}) {
  for (int place = std::bit_width(chosen); place < run.open; ++place) {
    const unsigned group = chosen | (1U << place);
    const Digits digits = held | run.marks[place];
    if (digits.count() > largest_group || group == run.all_places()) continue;
    visit(group, digits);
    if (most > 1) for_each_group(run, most - 1, visit, group, digits);
  }
}

// Those of `marks` that the run's open cells still have.
RunMarks marks_in(const RunView& run, std::span<const Mark> marks);
std::vector<Mark> as_list(const RunMarks& marks, const RunView& run);

Step step_of(const Finding& finding, RunIndex index, const RunView& run);
Finding finding_of(const Step& step, const RunView& run);

// Techniques that place a digit. The easy ones are shown plain candidates, and no pencil marks.
using DigitFinder = std::optional<Finding>(const RunView&);
DigitFinder find_last_cell, find_only_place, find_last_mark, find_required_digit;
// The technique, if the plain candidates of `cell` are down to one.
Technique name_crossing(const Position& position, CellIndex cell);

// Techniques that cross out marks in one run. Each adds all that it finds.
using RunFinder = void(const RunView&, Findings&);
RunFinder find_partner, find_unsupplied_sets, find_least_most, find_naked_group, find_hidden_group,
    find_used_up, find_reserved_cells, find_crowded_sets, find_few_ways, find_no_arrangement;

// Techniques over several runs, the simplest step first. They find at least the steps that lie
// `among` those runs. Chains are in techniques/chain.hpp.
using GridFinder = std::vector<Step>(const Position&, std::span<const RunIndex> among, Budget&);
GridFinder find_area_totals, find_x_wings, find_blocks;
inline constexpr std::array grid_finders{find_area_totals, find_x_wings, find_blocks};

// Whether a set would spoil a finding, which must therefore rule it out.
using Spoils = bool(const Finding&, Digits set);
Spoils lacks_the_digits, has_a_digit_that_goes, has_some_to_spare, has_too_few;

// `left` are the sets that the blockers have not ruled out.
using RunSayer = Words(const Finding&, const NamedRun&, const Sets& left);
RunSayer say_last_cell, say_last_mark, say_required_digit, say_partner, say_sets_out,
    say_least_most, say_naked_group, say_hidden_group, say_used_up, say_reserved_cells,
    say_few_ways;

using GridSayer = Said(const Step&, const Names&);
GridSayer say_one_set, say_high_low, say_shared_digit, say_only_place, say_area_total, say_x_wing,
    say_block;
// The open cells that both totals of an area count.
std::vector<CellIndex> area_of(const Step& step, const Position& position);

// What each technique has of those. The rest are null.
struct TechniqueParts {
  RunFinder* find = nullptr;
  RunSayer* say_in_run = nullptr;
  Spoils* spoils = nullptr;
  GridSayer* say_in_grid = nullptr;
  GridFinder* find_in_grid = nullptr;
};
const TechniqueParts& parts_of(Technique technique);

// The marks that no arrangement of the run uses, which is all that the run can show.
RunMarks unarrangeable(const RunView& run);

// What rules out the sets that would spoil the finding.
std::vector<Blocker> blockers_for(const Finding& finding, const RunView& run);

// For a technique with `say_in_run`.
Said say_finding(const Finding& finding, const NamedRun& run);

}  // namespace addend::kakuro
