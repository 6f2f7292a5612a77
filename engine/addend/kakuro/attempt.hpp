#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "addend/kakuro/puzzle.hpp"

namespace addend::kakuro {

// A puzzle with what the player has written on it. Each list is empty or has an item for each cell.
struct Attempt {
  Puzzle puzzle;
  Fill entries;
  std::vector<Digits> notes;
  std::optional<Spot> last_move;

  [[nodiscard]] Digit entry(int cell) const { return entries.empty() ? 0 : entries[cell]; }
  [[nodiscard]] Digits noted(int cell) const { return notes.empty() ? Digits{} : notes[cell]; }
  // The given or the entry.
  [[nodiscard]] Digit digit(int cell) const {
    return puzzle.cells[cell].given != 0 ? puzzle.cells[cell].given : entry(cell);
  }

  bool operator==(const Attempt&) const = default;
};

inline Puzzle with_entries_given(const Attempt& attempt) {
  Puzzle puzzle = attempt.puzzle;
  for (const CellIndex cell : puzzle.white_cells()) puzzle.cells[cell].given = attempt.digit(cell);
  return puzzle;
}

// For formats that always have room for entries and notes.
inline Attempt without_empty_lists(Attempt attempt) {
  if (std::ranges::none_of(attempt.entries, std::identity{})) attempt.entries.clear();
  if (std::ranges::all_of(attempt.notes, &Digits::empty)) attempt.notes.clear();
  return attempt;
}

}  // namespace addend::kakuro
