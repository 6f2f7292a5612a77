#pragma once

#include <string>
#include <string_view>

#include "addend/kakuro/puzzle.hpp"

namespace addend::kakuro {

// What follows "kakuro/" in a puzz.link address: "5/5/48la0...". `column` is where that starts.
Result<Puzzle> read_puzzlink(std::string_view text, std::size_t column);

// The whole address. Fails for a puzzle that it cannot hold.
Result<std::string> write_puzzlink(const Puzzle& puzzle);

// Why neither a puzz.link address nor a pzprv3 file can hold the puzzle.
Result<void> check_fits_pzpr(const Puzzle& puzzle, std::string_view format);

}  // namespace addend::kakuro
