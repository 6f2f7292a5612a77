#pragma once

#include <cstdint>
#include <memory>

#include "addend/core/budget.hpp"
#include "addend/core/status.hpp"
#include "addend/kakuro/puzzle.hpp"

namespace addend::kakuro {

struct SolveOptions {
  std::uint64_t count_up_to = 0;  // Also count the answers, stopping at this many.
  Work budget = default_budget;
};

struct Solution {
  Status status = Status::none;
  Fill answer;  // If the status is `unique` or `multiple`.
  Fill other;   // A different answer, if it is `multiple`.
  std::uint64_t answers = 0;
  bool answers_exact = true;  // If not, there are at least that many.
  Work work = 0;              // What was used of the budget.
};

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

}  // namespace addend::kakuro
