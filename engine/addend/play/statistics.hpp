#pragma once

#include <span>
#include <vector>

#include "addend/play/session.hpp"

namespace addend::play {

// As the calendar shows a daily.
enum class Standing : std::uint8_t { unplayed, started, shown, solved };

constexpr std::string_view name(Standing standing) {
  return std::array{"new", "started", "shown", "solved"}[static_cast<int>(standing)];
}

// All that Today and Stats need of one game, so that neither has to open its save.
struct Summary {
  struct Result {
    Millis at = 0;
    Millis time = 0;
    bool helped = false;
  };
  struct Progress {
    Millis played_at = 0;
    Millis time = 0;
    int percent_done = 0;
  };

  Category category;
  std::optional<Date> date;
  Standing standing = Standing::unplayed;
  std::optional<Result> win;
  std::optional<Progress> progress;  // If there is a round to carry on.
};

Summary summary_of(const Session& session);

// In days, by the puzzles' dates and not by when they were won. Today's may still be open.
struct Streak {
  int current = 0;
  int longest = 0;
};

Streak streak(std::span<const Summary> games, Game game, Date today);
// Whether losing it would hurt enough to be worth a warning.
constexpr bool is_worth_keeping(Streak streak) { return streak.current >= 3; }

// Of the wins without help.
std::optional<Millis> best_time(std::span<const Summary> games, const Category& category);

struct Tally {
  Category category;
  std::vector<Summary::Result> wins;  // Oldest first.
  std::optional<Millis> best;
  Millis median = 0;
};

// One for each category with a win.
std::vector<Tally> tallies(std::span<const Summary> games);

// The places of the games in progress, the latest played first.
std::vector<std::size_t> games_to_resume(std::span<const Summary> games);

}  // namespace addend::play
