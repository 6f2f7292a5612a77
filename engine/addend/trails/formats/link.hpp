#pragma once

#include <string>
#include <string_view>

#include "addend/trails/board.hpp"

namespace addend::trails {

// The whole board as an address can carry it: "t1.ROWSxCOLS.TARGET.MIN_LENGTH.DIGITS". Saves and
// links hold these, so what "t1" means must never change.
std::string write_code(const Board& board);
Result<Board> read_code(std::string_view code);

}  // namespace addend::trails
