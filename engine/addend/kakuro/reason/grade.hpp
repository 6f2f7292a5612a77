#pragma once

#include <array>
#include <string>
#include <vector>

#include "addend/core/budget.hpp"
#include "addend/core/error.hpp"
#include "addend/core/status.hpp"
#include "addend/kakuro/reason/step.hpp"

namespace addend::kakuro {

struct Grade {
  Level level = Level::easy;  // The lowest whose techniques finish the puzzle.
  int score = 0;              // In tenths.
  int times_needed = 0;       // Digits that could not be reached without a step of that level.
  std::array<int, technique_count> techniques{};
};

// A step in words, with what a front needs to draw it.
struct ToldStep {
  struct ToldLink {
    std::string text;
    std::vector<CellIndex> cells;
    std::vector<Mark> remove;
  };

  Step step;
  std::string text;
  std::vector<CellIndex> cells;
  std::vector<ToldLink> links;
};

struct Explanation {
  Status status = Status::unique;  // Or `multiple`: then the steps give only what is forced.
  Grade grade;
  std::vector<ToldStep> steps;
  Fill digits;  // After the last step.
};

// Both fail for a puzzle with no answer; `grade` also for one with several.
Result<Grade> grade(const Puzzle& puzzle, Work budget = default_budget);
Result<Explanation> explain(const Puzzle& puzzle, Work budget = default_budget);

// For a puzzle with a known answer. `beyond` if techniques up to that level stall.
Grade grade_up_to(const Puzzle& puzzle, const Fill& answer, Level up_to, Budget& budget);

// Puts each step into words and then takes it.
ToldStep tell(Step step, Position& position);

}  // namespace addend::kakuro
