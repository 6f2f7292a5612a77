#pragma once

#include <memory>

#include "addend/core/status.hpp"
#include "addend/kakuro/puzzle.hpp"

namespace addend::kakuro {

using Solution = BasicSolution<Puzzle, Fill>;

// Keeps its memory between puzzles, so reuse one for a batch. One thread at a time.
class Solver {
 public:
  Solver();
  Solver(Solver&&) noexcept;
  Solver& operator=(Solver&&) noexcept;
  ~Solver();

  Solution solve(const Puzzle& puzzle, const SolveOptions& options = {});

 private:
  class Workings;
  std::unique_ptr<Workings> workings_;
};

inline Solution solve(const Puzzle& puzzle, const SolveOptions& options = {}) {
  return Solver().solve(puzzle, options);
}

// The cells in which two answers differ.
std::vector<CellIndex> differences(const Solution& solution);

}  // namespace addend::kakuro
