#pragma once

#include "addend/core/text.hpp"
#include "addend/kakuro/attempt.hpp"

namespace addend::kakuro {

// The first word of a line in lower case, without the brackets that newer files put around it.
std::string janko_keyword(std::string_view line);

// janko.at's text from "begin" to "end". Its grid is the problem block or, failing that, the
// solution block.
Result<Attempt> read_janko(Passage passage);

}  // namespace addend::kakuro
