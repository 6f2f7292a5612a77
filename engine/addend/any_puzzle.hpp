#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "addend/game.hpp"
#include "addend/kakuro/attempt.hpp"
#include "addend/trails/board.hpp"

namespace addend {

// A puzzle of either game, with the player's position.
using AnyAttempt = std::variant<kakuro::Attempt, trails::Attempt>;

inline const kakuro::Puzzle& puzzle_of(const kakuro::Attempt& attempt) { return attempt.puzzle; }
inline const trails::Board& puzzle_of(const trails::Attempt& attempt) { return attempt.board; }

inline Game game_of(const AnyAttempt& attempt) {
  return std::holds_alternative<kakuro::Attempt>(attempt) ? Game::kakuro : Game::trails;
}

inline Size size_of(const AnyAttempt& attempt) {
  return std::visit([](const auto& one) { return puzzle_of(one).size; }, attempt);
}

// One puzzle as it was read. Its id is kept even if the rest could not be.
struct Entry {
  using Id = std::variant<std::monostate, std::string, std::int64_t>;

  Id id;
  Result<AnyAttempt> content;
  std::string warning;  // If the text could have meant something else.
};

}  // namespace addend
