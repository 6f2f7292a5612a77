#pragma once

#include "addend/core/error.hpp"
#include "addend/kakuro/reason/reasoner.hpp"
#include "addend/kakuro/solve/solver.hpp"

namespace addend::kakuro {

// A solution with status `unique` or `multiple`, or else the error that says why not.
Result<Solution> some_answers(const Puzzle& puzzle, Budget& budget);

// Backs the techniques with the solver, so that "nothing more is forced" is proved and not just
// what they failed to find.
class ForcedDigits {
 public:
  // `solution` is of `puzzle`, whose givens must include the digits that the reasoner starts with.
  ForcedDigits(Puzzle puzzle, const Solution& solution);

  // Has the reasoner place one more digit. False if none is forced, or the budget has ended.
  bool place_digit(Reasoner& reasoner, Budget& budget);

 private:
  void compare(const Fill& other);
  bool is_forced(CellIndex cell, Digits marks, Budget& budget);

  Puzzle puzzle_;
  bool unique_;
  Fill agreed_;  // The digits that all answers seen so far share.
  Solver solver_;
};

}  // namespace addend::kakuro
