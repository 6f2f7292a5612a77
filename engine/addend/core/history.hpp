#pragma once

#include <cstddef>
#include <vector>

namespace addend {

// The turns of a game, for undo and redo. Applying a turn twice undoes it, so one list serves both
// ways, and a save needs nothing but the puzzle and this.
template <class Turn>
struct History {
  std::vector<Turn> turns;
  std::size_t done = 0;  // The rest have been undone.

  [[nodiscard]] bool can_undo() const { return done > 0; }
  [[nodiscard]] bool can_redo() const { return done < turns.size(); }

  // Each gives the turn to apply.
  const Turn& add(Turn turn) {
    turns.resize(done++);
    return turns.emplace_back(std::move(turn));
  }
  const Turn& undo() { return turns[--done]; }
  const Turn& redo() { return turns[done++]; }

  // The first `count` turns must be done, and must leave the board as it began.
  void forget(std::size_t count) {
    turns.erase(turns.begin(), turns.begin() + count);
    done -= count;
  }

  auto operator<=>(const History&) const = default;
};

}  // namespace addend
