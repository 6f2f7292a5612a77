#pragma once

#include <span>
#include <string_view>

#include "addend/core/level.hpp"

namespace addend {

// What a game says of itself in plain values.
struct GameFacts {
  std::string_view name;
  std::string_view title;
  std::string_view code_prefix;  // Of its links and saves.
  std::string_view rules;
  Level hardest;
  std::span<const int> sides;  // Of the square puzzles that a menu offers.
  int usual_side;
  int longest_side_made;
  double smallest_type;  // In a printed puzzle, as a share of a cell's side.
};

}  // namespace addend
