#pragma once

#include <vector>

#include "addend/kakuro/puzzle.hpp"

namespace addend::kakuro {

// A setter's unfinished puzzle. Its sums are to stay, and its givens stand for digits of the
// answer.
struct Sketch {
  Puzzle puzzle;
  // For each cell, whether it may be black or white. Such a cell is white in `puzzle`.
  std::vector<bool> undecided;

  // Every cell is undecided but for the black top row and left column.
  static Sketch blank(Size size) {
    Sketch sketch{Puzzle(size), std::vector<bool>(size.cells())};
    for (int row = 1; row < size.rows; ++row)
      for (int col = 1; col < size.cols; ++col)
        sketch.undecided[size.index({row, col})] = sketch.puzzle.at({row, col}).white = true;
    return sketch;
  }

  [[nodiscard]] bool surely_white(int cell) const {
    return puzzle.cells[cell].white && !undecided[cell];
  }
  void decide(int cell, bool white) {
    puzzle.cells[cell].white = white;
    undecided[cell] = false;
  }

  bool operator==(const Sketch&) const = default;
};

}  // namespace addend::kakuro
