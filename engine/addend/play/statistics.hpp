#pragma once

#include <span>
#include <vector>

#include "addend/play/record.hpp"

namespace addend::play {

// In days, by the puzzles' dates and not by when they were won. Today's may still be open.
struct Streak {
  int current = 0;
  int longest = 0;
};

Streak streak(std::span<const Record> records, Game game, Date today);

struct Tally {
  Category category;
  std::vector<Record::Win> wins;  // Oldest first.
  std::optional<Millis> best;     // Of the wins without a hint.
  Millis median = 0;
};

// One for each category with a win.
std::vector<Tally> tallies(std::span<const Record> records);

// Started and not over, newest first.
std::vector<Record> games_to_resume(std::span<const Record> records);

// Whether `one` has more to lose than another record of the same puzzle.
bool is_further(const Record& one, const Record& other);

}  // namespace addend::play
