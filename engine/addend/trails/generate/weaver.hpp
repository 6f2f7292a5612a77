#pragma once

#include <vector>

#include "addend/core/random.hpp"
#include "addend/trails/board.hpp"

namespace addend::trails {

struct Lengths {
  int shortest;
  int longest;
};

// The lengths at which a line's digits are neither all high nor all low.
Lengths lengths_for(Rules rules);

// Covers a grid with lines, in the order in which they grew: a seed shape near the centre, and the
// rest outward from it. Lines favour turns, and whichever direction has had fewer steps. Empty if
// it paints itself into a corner.
std::vector<Line> weave(Size size, Lengths lengths, Random& random);

}  // namespace addend::trails
