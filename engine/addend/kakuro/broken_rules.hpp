#pragma once

// What a player's digits do to their runs. None of it needs the answer.

#include "addend/core/diagnosis.hpp"
#include "addend/kakuro/attempt.hpp"
#include "addend/kakuro/runs.hpp"

namespace addend::kakuro {

enum class RunState : std::uint8_t { open, right, repeats, over, wrong };

// Of the givens and the entries in a run.
struct Tally {
  int total = 0;
  int filled = 0;
  Digits placed;
  Digits repeated;
  RunState state = RunState::open;

  [[nodiscard]] bool breaks_a_rule() const {
    return state != RunState::open && state != RunState::right;
  }
};

Tally tally_of(const Attempt& attempt, const Run& run);

// Both digits of a repeat, or all of a run whose sum is off.
std::vector<CellIndex> guilty_cells(const Attempt& attempt, const Run& run);

// "the across run from row 2, column 2 has 5 twice", for a run that breaks a rule.
std::string broken_rule(const Attempt& attempt, const Run& run);

// One for each run in which an entry breaks a rule.
std::vector<Problem> broken_rules(const Attempt& attempt);

}  // namespace addend::kakuro
