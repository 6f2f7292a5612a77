#pragma once

// The list of the games. Shared code reaches one through `ask` or a visit, so that whatever a game
// lacks does not compile.

#include <variant>

#include "addend/kakuro/back_end.hpp"
#include "addend/trails/back_end.hpp"

namespace addend {

// Summaries and the dailies' table keep this order.
enum class Game : std::uint8_t { kakuro, trails };
inline constexpr std::array games{Game::kakuro, Game::trails};

// A puzzle of either game: with the player's position, as it was made, and in play.
using AnyAttempt = std::variant<kakuro::Attempt, trails::Attempt>;
using AnyGenerated = std::variant<kakuro::Generated, trails::Generated>;
using AnyPlay = std::variant<kakuro::Play, trails::Play>;

// Calls `question` with the game's BackEnd.
auto ask(Game game, auto question) {
  switch (game) {
    case Game::kakuro: return question(kakuro::BackEnd{});
    case Game::trails: return question(trails::BackEnd{});
  }
  std::unreachable();
}

inline Game game_of(const kakuro::Puzzle& /*puzzle*/) { return Game::kakuro; }
inline Game game_of(const trails::Board& /*board*/) { return Game::trails; }

// A solver of each game, which keep their memory through a batch. One thread at a time.
struct AnySolver : kakuro::Solver, trails::Solver {
  using kakuro::Solver::solve;
  using trails::Solver::solve;
};

const GameFacts& facts(Game game);
inline std::string_view name(Game game) { return facts(game).name; }
Game game_of(const AnyAttempt& attempt);
Size size_of(const AnyAttempt& attempt);

// The whole puzzle, as links and saves carry it.
std::string write_code(const AnyAttempt& attempt);
Result<AnyAttempt> read_code(std::string_view code);

// With the answer in place of the player's position. Fails unless there is exactly one.
Result<AnyAttempt> with_answer(const AnyAttempt& attempt, Work budget = default_budget);
AnyAttempt without_answer(const AnyAttempt& answered);

}  // namespace addend
