#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "addend/core/random.hpp"
#include "addend/kakuro/solve/candidates.hpp"

namespace addend::kakuro {

// Depth-first search over some open cells, made to be cut short and run again.
//
// On a loose grid one long search drowns: an early wrong guess shows only after many guesses
// elsewhere that had nothing to do with it. So two things carry over from call to call. Runs that
// have failed are searched first, which brings the hard spots to the top of the tree; and each cell
// tries first the digit that it held last, so that the parts already solved fall back into place.
class Search {
 public:
  struct Goal {
    std::uint64_t answers = 2;  // Stop on finding this many.
    std::int64_t dead_ends = INT64_MAX;
  };

  struct Outcome {
    std::uint64_t answers = 0;
    bool gave_up = false;  // Neither reached the goal nor tried everything.
  };

  void start(const Runs& runs);
  // Makes the next call head for `answer`.
  void prefer(const Fill& answer, std::span<const CellIndex> cells);
  // Forgets the last digits and blurs the failures, in case they have become a trap.
  void shake(std::span<const CellIndex> cells);

  // Leaves `candidates` as it found them.
  Outcome run(Candidates& candidates, std::span<const CellIndex> cells, Goal goal, Budget& budget);

  // Copies the first (0) or second (1) answer of the last call, which searched `cells`.
  void copy_answer(int which, std::span<const CellIndex> cells, Fill& fill) const;

 private:
  struct Choice {
    Candidates::Mark mark;
    int closed;
    CellIndex cell;
    Digits untried;
  };

  void line_up(const Runs& runs, std::span<const CellIndex> cells, Budget& budget);
  CellIndex pick_cell(const Candidates& candidates, Budget& budget);
  [[nodiscard]] std::uint64_t trouble(const Runs& runs, CellIndex cell) const {
    return std::uint64_t{failures_[runs.through(cell)[across]]} +
           failures_[runs.through(cell)[down]];
  }

  std::vector<std::uint32_t> failures_;  // Of each run, plus one.
  Fill last_digit_;
  Random random_{0};
  std::vector<CellIndex> line_;  // The first `closed_` have one candidate.
  int closed_ = 0;
  std::vector<Choice> choices_;
  std::array<std::vector<Digit>, 2> answers_;
};

}  // namespace addend::kakuro
