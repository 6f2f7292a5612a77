#pragma once

#include <optional>
#include <vector>

#include "addend/core/status.hpp"
#include "addend/trails/solve/covers.hpp"

namespace addend::trails {

using Solution = BasicSolution<Board, std::vector<Line>>;

// Keeps its memory between boards, so reuse one for a batch. One thread at a time.
class Solver {
 public:
  Solution solve(const Board& board, const SolveOptions& options = {});
  // Whether the `free` cells can be covered. Nothing if the budget ends first.
  std::optional<bool> winnable(const Board& board, Cells free, Work allowed = default_budget);

 private:
  Catalogue catalogue_;
  CoverSearch search_;
};

inline Solution solve(const Board& board, const SolveOptions& options = {}) {
  return Solver().solve(board, options);
}

// In reading order.
std::vector<Line> lines_of(const Catalogue& catalogue, const Cover& cover);

// The cells that two answers put on different lines.
std::vector<CellIndex> differences(const Solution& solution);

}  // namespace addend::trails
