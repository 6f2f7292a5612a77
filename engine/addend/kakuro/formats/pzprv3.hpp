#pragma once

#include <string>

#include "addend/core/text.hpp"
#include "addend/kakuro/attempt.hpp"

namespace addend::kakuro {

// The file that puzz.link saves, with the player's digits and notes.
Result<Attempt> read_pzprv3(Passage passage);

// Fails for a puzzle that it cannot hold. A cell has room for this many notes.
inline constexpr int most_pzprv3_notes = 4;
Result<std::string> write_pzprv3(const Attempt& attempt);

}  // namespace addend::kakuro
