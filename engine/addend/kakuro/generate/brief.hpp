#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "addend/kakuro/generate/options.hpp"
#include "addend/kakuro/runs.hpp"

namespace addend::kakuro {

// All that the options fix of a puzzle, whether by a size, a layout, a shape or a draft.
struct Brief {
  using Lengths = std::uint16_t;  // A bit for each.

  Sketch sketch;
  int max_run = longest_run;
  int max_sum = highest_sum;
  bool is_blank = true;              // The sketch fixes nothing but the size.
  std::vector<Symmetry> symmetries;  // To try in turn.
  // For each cell, how long the across run and the down run after it may be, if it is black.
  std::vector<std::array<Lengths, 2>> lengths;

  [[nodiscard]] Size size() const { return sketch.puzzle.size; }
  [[nodiscard]] bool fixes_pattern() const;
  [[nodiscard]] bool fixes_sums() const;
  [[nodiscard]] bool fixes_digits() const;
};

// Fails where the options contradict each other.
Result<Brief> brief_for(const GenerateOptions& options);

// With every cell decided whose image is. Nothing if some two disagree.
std::optional<Sketch> made_symmetric(Sketch sketch, Symmetry symmetry);

}  // namespace addend::kakuro
