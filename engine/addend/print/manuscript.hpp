#pragma once

#include <string>
#include <vector>

#include "addend/games/games.hpp"

namespace addend::print {

// A puzzle that is fit to print.
struct Item {
  AnyAttempt answered;
  Level level = Level::easy;
  std::string name;  // For messages.

  [[nodiscard]] Game game() const { return game_of(answered); }
};

// Solves and grades it. Fails unless it has exactly one answer.
Result<Item> prove(const AnyAttempt& attempt, Work budget = default_budget);

// The puzzles of a book, all different.
class Manuscript {
 public:
  // Fails if an earlier one is the same or nearly so, however turned, flipped or bordered.
  Result<void> add(Item item);

  [[nodiscard]] std::vector<Item> items() && { return std::move(items_); }

 private:
  std::vector<Item> items_;
  Twins seen_;
};

}  // namespace addend::print
