#pragma once

// The solver's slow twin. It shares no logic with the engine, only the Puzzle type.

#include <cstddef>
#include <vector>

#include "addend/kakuro/puzzle.hpp"

namespace addend::test {

struct PlainRun {
  std::vector<int> cells;
  int sum = 0;
  bool across = false;
};

// A sum with no white cell after it gives a run with no cells.
std::vector<PlainRun> plain_runs(const kakuro::Puzzle& puzzle);

bool is_answer(const kakuro::Puzzle& puzzle, const kakuro::Fill& fill);

// Up to `limit` answers.
std::vector<kakuro::Fill> all_answers(const kakuro::Puzzle& puzzle, std::size_t limit);

// For each cell, as bits 1 to 9, the digits of `offered` that it has in some filling of one run.
std::vector<unsigned> usable_digits(const std::vector<unsigned>& offered, int sum);

}  // namespace addend::test
