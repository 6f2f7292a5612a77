#pragma once

#include <string>
#include <string_view>

#include "addend/kakuro/puzzle.hpp"

namespace addend::kakuro {

// The whole puzzle in letters that an address can carry: "k1.ROWSxCOLS.CELLS". Saves and links
// hold these, so what "k1" means must never change. docs/formats.md describes it.
std::string write_code(const Puzzle& puzzle);
Result<Puzzle> read_code(std::string_view code);

}  // namespace addend::kakuro
