#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "addend/core/calendar.hpp"
#include "addend/core/level.hpp"

namespace addend::play {

// Since 1970, or a length of time.
using Millis = std::int64_t;

enum class Game : std::uint8_t { kakuro, trails };
inline constexpr std::array games{Game::kakuro, Game::trails};

constexpr std::string_view name(Game game) { return game == Game::kakuro ? "kakuro" : "trails"; }

// Games whose times can be compared.
struct Category {
  Game game = Game::kakuro;
  int rows = 0;
  int cols = 0;
  std::optional<Level> level;
  bool has_givens = false;

  auto operator<=>(const Category&) const = default;
};

// What is known of one puzzle's play, apart from the moves.
struct Record {
  struct Win {
    Millis at = 0;
    Millis time = 0;
    int hints = 0;
  };

  std::string code;  // The puzzle.
  Category category;
  std::optional<Date> date;  // If it is a daily.
  Millis time = 0;
  Millis played_at = 0;  // 0 before the first move.
  int hints = 0;         // Kept through a restart.
  bool gave_up = false;  // So is this: a win after it does not count.
  int percent_done = 0;
  std::optional<Win> win;  // The first.
};

// A record of a puzzle that has not been started.
Result<Record> new_record(std::string_view code);

// "4:07", or "1:04:07".
std::string write_time(Millis time);
// "Kakuro 9x9, hard" or "Trails #367".
std::string title(const Record& record);
// For a win. It says nothing of the answer.
std::string share_text(const Record& record);

}  // namespace addend::play
