#pragma once

#include "addend/kakuro/generate/brief.hpp"

namespace addend::kakuro {

// Whether a layout that breaks no rule is also good enough to publish: it fills its grid, and is
// neither too black nor cut too small.
bool meets_standard(const Puzzle& layout, const Brief& brief);

}  // namespace addend::kakuro
