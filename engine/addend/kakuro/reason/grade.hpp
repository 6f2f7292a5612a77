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
  Status status = Status::unique;  // With several answers the level is `beyond`.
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
  Grade grade;
  std::vector<ToldStep> steps;  // With several answers, only to the digits that are forced.
  Fill digits;                  // After the last step.
};

// Both fail for a puzzle with no answer.
Result<Grade> grade(const Puzzle& puzzle, Work allowed = default_budget);
Result<Explanation> explain(const Puzzle& puzzle, Work allowed = default_budget);

// For a puzzle with a known answer. `beyond` if techniques up to that level stall.
Grade grade_up_to(const Puzzle& puzzle, const Fill& answer, Level up_to, Budget& budget);

// Puts each step into words and then takes it.
ToldStep tell(Step step, Position& position);

}  // namespace addend::kakuro
