#pragma once

#include "addend/kakuro/generate/brief.hpp"

namespace addend::kakuro {

// The options' brief, unless they make no sense or can be seen to be hopeless.
Result<Brief> checked_brief(const GenerateOptions& options);

// The part of that for what a layout or a draft fixes.
Result<void> check_fixed_cells(const GenerateOptions& options, const Brief& brief);

}  // namespace addend::kakuro
