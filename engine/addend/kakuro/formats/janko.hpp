#pragma once

#include "addend/core/error.hpp"
#include "addend/core/text.hpp"

namespace addend::kakuro {

// The first word of a line in lower case, without the brackets that newer files put around it.
std::string janko_keyword(std::string_view line);

// The grid in janko.at's text from "begin" to "end": its problem or, failing that, its solution.
Result<Passage> janko_grid(Passage passage);

}  // namespace addend::kakuro
