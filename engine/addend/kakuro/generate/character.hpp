#pragma once

// What a setter would feel like making today. Each puzzle draws one, so that a book of them varies.
// Costs are in the units of the step that they steer: see LayoutMaker and Tightener.

#include <array>
#include <optional>

#include "addend/core/random.hpp"
#include "addend/kakuro/generate/brief.hpp"

namespace addend::kakuro {

// For the black and white cells.
struct Hand {
  int percent_white = 0;                         // Of the cells that are not fixed black.
  std::array<int, longest_run + 1> run_costs{};  // By length.
  int touch_cost = 0;                            // Of two black cells side by side.
  int rim_cost = 0;                              // Of a black cell at the edge.
  int first_run = 0;                             // The length of a run that is laid first.
  Spot motif;                                    // Black cells like to repeat this far apart.
  Symmetry second_symmetry = Symmetry::none;
};

// For the digits: what each sum costs, by its run's length.
struct Taste {
  std::array<std::array<int, highest_sum + 1>, longest_run + 1> sum_costs{};
};

struct Character {
  Hand hand;
  Taste taste;
};

Character draw_character(const Brief& brief, std::optional<Level> level, Random& random);

}  // namespace addend::kakuro
