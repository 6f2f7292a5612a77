#pragma once

#include <span>

#include "addend/kakuro/digits.hpp"

namespace addend::kakuro {

// Keeps only the candidates that some arrangement of the run uses: different digits, one from each
// cell, that add up to `sum` (to anything, if it is 0). This is all that one run can show. False,
// with the candidates unspecified, if there is no arrangement.
bool keep_arrangeable(std::span<Digits> cells, int sum);

}  // namespace addend::kakuro
