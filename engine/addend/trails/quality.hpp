#pragma once

#include <span>

#include "addend/trails/board.hpp"

namespace addend::trails {

// What makes a board pleasant, apart from its level. Shares are in percent.
struct Quality {
  int turns = 0;       // Of the lines' inner cells, those where the line turns.
  int horizontal = 0;  // Of the steps along lines.
  int shapes = 0;      // Different shapes, however turned or flipped, for each hundred lines.
  int lengths = 0;     // How many different lengths the lines have.
  int top_digit = 0;   // Of the cells, those with the commonest digit.
  int twins = 0;       // Of the pairs of neighbours, those with equal digits.
};

Quality quality_of(const Board& board, std::span<const Line> answer);

}  // namespace addend::trails
