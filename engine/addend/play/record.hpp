#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "addend/core/calendar.hpp"
#include "addend/games/games.hpp"

namespace addend::play {

// Since 1970, or a length of time.
using Millis = std::int64_t;

// Games whose times can be compared.
struct Category {
  Game game{};
  int rows = 0;
  int cols = 0;
  std::optional<Level> level;
  bool has_givens = false;

  auto operator<=>(const Category&) const = default;
};

// All that has helped the player with one puzzle. A restart forgets none of it.
struct Help {
  int hints = 0;
  int checks = 0;
  bool head_start = false;  // Digits or lines were brought from the solver.
  bool answer_seen = false;

  [[nodiscard]] bool any() const { return *this != Help{}; }
  auto operator<=>(const Help&) const = default;
};

struct Win {
  Millis at = 0;
  Millis time = 0;
  Help help;

  auto operator<=>(const Win&) const = default;
};

enum class Outcome : std::uint8_t { playing, won, shown };

constexpr std::string_view name(Outcome outcome) {
  return std::array{"playing", "won", "shown"}[static_cast<int>(outcome)];
}

// One go at a puzzle, from an empty board to a full one. Restarting a finished game begins another.
struct Round {
  Outcome outcome = Outcome::playing;
  int number = 0;         // How many came before it.
  Millis started_at = 0;  // Tells copies of this round from other rounds. Version 1 had none.
  int moves = 0;          // Undone ones too, so that it only grows.
  Millis played_at = 0;   // 0 before the first move.
  Millis time = 0;
  bool paused = false;
  bool forfeit = false;  // This round or one before it was given up, so a win does not count.

  auto operator<=>(const Round&) const = default;
};

// What is known of one puzzle's play, apart from the moves.
struct Record {
  std::string code;  // The puzzle.
  Category category;
  std::optional<Date> date;  // If it is a daily.
  Help help;
  std::optional<Win> win;  // The first.
  Round round;             // The latest.

  // Takes in the win and the help of another record of the same puzzle. The round stays.
  void add_results(const Record& other);
};

// A record of a puzzle that has not been started. The dailies' table overrules `level` and `date`.
Result<Record> new_record(std::string_view code, std::optional<Level> level = {},
                          std::string_view date = {});

// "4:07", or "1:04:07".
std::string write_time(Millis time);
// The game's title, and then "9x9, hard" or "#367".
std::string title(const Category& category, std::optional<Date> date = {});
// What to say of a round that is over.
std::string ending(const Record& record);
// For a win. It says nothing of the answer.
std::string share_text(const Record& record);

}  // namespace addend::play
