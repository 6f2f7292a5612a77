#pragma once

#include <optional>

#include "addend/core/random.hpp"
#include "addend/kakuro/generate/brief.hpp"

namespace addend::kakuro {

// Runs this short join up only in a band from one corner to the other.
inline constexpr int longest_run_of_a_staircase = 3;

inline bool is_staircase(const Brief& brief) {
  return brief.is_blank && brief.max_run <= longest_run_of_a_staircase;
}

// Such a band, with the brief's size and symmetry. Nothing if there is none.
std::optional<Puzzle> draw_staircase(const Brief& brief, Random& random, Budget& budget);

}  // namespace addend::kakuro
