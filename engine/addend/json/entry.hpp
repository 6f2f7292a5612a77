#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "addend/core/error.hpp"
#include "addend/core/text.hpp"
#include "addend/kakuro/attempt.hpp"
#include "addend/trails/board.hpp"

namespace addend {

using AnyAttempt = std::variant<kakuro::Attempt, trails::Attempt>;

inline const kakuro::Puzzle& puzzle_of(const kakuro::Attempt& attempt) { return attempt.puzzle; }
inline const trails::Board& puzzle_of(const trails::Attempt& attempt) { return attempt.board; }

// One puzzle as it was read. Its id is kept even if the rest could not be.
struct Entry {
  using Id = std::variant<std::monostate, std::string, std::int64_t>;

  Id id;
  Result<AnyAttempt> content;
};

Entry read_json_entry(Passage passage, trails::Rules defaults);

}  // namespace addend
