#pragma once

#include "addend/any_puzzle.hpp"
#include "addend/kakuro/formats/link.hpp"
#include "addend/trails/formats/link.hpp"

namespace addend {

// The puzzle in a link's or a save's code, which starts with "k" or "t".
inline Result<AnyAttempt> read_code(std::string_view code) {
  if (code.starts_with('t'))
    return trails::read_code(code).transform(
        [](const auto& board) { return trails::Attempt{board}; });
  return kakuro::read_code(code).transform(
      [](const auto& puzzle) { return kakuro::Attempt{puzzle}; });
}

inline std::string write_code(const AnyAttempt& attempt) {
  return std::visit([](const auto& one) { return write_code(puzzle_of(one)); }, attempt);
}

}  // namespace addend
