#pragma once

// Every technique is a finder and a sentence, together in one file of techniques/. A sentence is
// made for the position just before its step. No technique assumes that the answer is unique.

#include <optional>
#include <string>

#include "addend/core/budget.hpp"
#include "addend/kakuro/reason/step.hpp"

namespace addend::kakuro {

// What a technique finds within one run. Places count the run's open cells.
struct Finding {
  Technique technique;
  Digit digit = 0;  // Goes in `place`, unless it is 0.
  int place = 0;
  std::array<Digits, longest_run> remove{};
  Digits digits;
  unsigned group = 0;  // Places, as bits.

  // Nothing, if it would remove nothing that `run` has.
  [[nodiscard]] std::optional<Finding> if_it_removes(const RunView& run) {
    Digits any;
    for (int cell = 0; cell < run.open; ++cell) any |= remove[cell] &= run.marks[cell];
    return any.empty() ? std::nullopt : std::optional(*this);
  }
};

using RunFinder = std::optional<Finding>(const RunView&);
using Sentence = std::string(const Step&, const Position&);

// The easy ones are shown plain candidates, and no pencil marks.
RunFinder find_last_cell, find_only_place;
// The technique, if the plain candidates of `cell` are down to one.
Technique name_crossing(const Position& position, CellIndex cell);

RunFinder find_last_mark, find_required_digit, find_partner, find_unsupplied_sets, find_least_most,
    find_naked_group, find_hidden_group, find_no_arrangement;

std::optional<Step> find_area_total(const Position& position, Budget& budget);
std::optional<Step> find_x_wing(const Position& position, Budget& budget);
std::optional<Step> find_block(const Position& position, Budget& budget);

Sentence say_last_cell, say_one_set, say_high_low, say_shared_digit, say_only_place, say_last_mark,
    say_required_digit, say_partner, say_unsupplied_sets, say_least_most, say_naked_group,
    say_hidden_group, say_no_arrangement, say_area_total, say_x_wing, say_block, say_chain;

// The finder of a technique that reads the pencil marks of one run, or else null.
RunFinder* finder_of(Technique technique);

std::string sentence(const Step& step, const Position& position);
// One for each link of a chain.
std::vector<std::string> link_sentences(const Step& step, const Position& position);

// The sets that the marks can still supply.
Sets supplied_sets(const RunView& run);
// Why all of those have `digits`, as sentences.
std::string why_needed(const Position& position, RunIndex index, Digits digits);

}  // namespace addend::kakuro
