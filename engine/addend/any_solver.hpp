#pragma once

#include "addend/kakuro/solve/solver.hpp"
#include "addend/trails/solve/solver.hpp"

namespace addend {

// A solver of each game, which keep their memory through a batch. One thread at a time.
class AnySolver {
 public:
  kakuro::Solution solve(const kakuro::Puzzle& puzzle, const SolveOptions& options = {}) {
    return kakuro_.solve(puzzle, options);
  }
  trails::Solution solve(const trails::Board& board, const SolveOptions& options = {}) {
    return trails_.solve(board, options);
  }

 private:
  kakuro::Solver kakuro_;
  trails::Solver trails_;
};

}  // namespace addend
