#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "addend/core/budget.hpp"
#include "addend/trails/board.hpp"
#include "addend/trails/cells_map.hpp"

namespace addend::trails {

// A board with more possible lines than this is left undecided, which bounds the memory.
inline constexpr int most_lines = 1'000'000;

// A bit for each line of a catalogue.
using LineSet = std::vector<std::uint64_t>;

// Every line that can be drawn through some free cells, and which of them pass through each cell.
// A 7x7 board has about 300, so a set of lines is a few words and most questions are a few ANDs.
class Catalogue {
 public:
  // False, with the budget spent, if there are too many to list. `board` must outlive this.
  bool list(const Board& board, Cells free, Budget& budget);

  [[nodiscard]] const Board& board() const { return *board_; }
  [[nodiscard]] const Geometry& geometry() const { return geometry_; }
  [[nodiscard]] Cells free() const { return free_; }
  [[nodiscard]] int size() const { return static_cast<int>(lines_.size()); }
  [[nodiscard]] Cells operator[](int line) const { return lines_[line]; }
  // -1 if the cells are not a line.
  [[nodiscard]] int index_of(Cells cells) const {
    const auto* found = indexes_.find(cells);
    return found != nullptr ? static_cast<int>(*found) : -1;
  }
  [[nodiscard]] const LineSet& all() const { return all_; }

  // Takes the lines that meet `cells` out of `lines`.
  void drop_meeting(Cells cells, LineSet& lines) const {
    cells.for_each([&](CellIndex cell) {
      for_each_word(cell, [&](std::size_t word, std::uint64_t bits) { lines[word] &= ~bits; });
    });
  }

  [[nodiscard]] bool any_through(CellIndex cell, const LineSet& lines) const {
    std::uint64_t any = 0;
    for_each_word(cell, [&](std::size_t word, std::uint64_t bits) { any |= lines[word] & bits; });
    return any != 0;
  }

  void for_each_through(CellIndex cell, const LineSet& lines, auto visit) const {
    for_each_word(cell, [&](std::size_t word, std::uint64_t through) {
      for (std::uint64_t bits = lines[word] & through; bits != 0; bits &= bits - 1)
        visit(static_cast<int>(word * 64) + std::countr_zero(bits));
    });
  }

  struct Crowd {
    int lines;
    CellIndex cell;

    auto operator<=>(const Crowd&) const = default;
  };
  // The cell of `cells` with the fewest lines.
  [[nodiscard]] Crowd least_crowded(Cells cells, const LineSet& lines) const;
  // The cells with at most `most` lines, those with the fewest first.
  void by_crowding(Cells cells, const LineSet& lines, int most, std::vector<Crowd>& crowds) const;

 private:
  struct Reach {
    std::uint32_t first = 0;
    std::uint32_t end = 0;
  };

  // Lines are listed by their first cells, so a cell's are in a few neighbouring words.
  void for_each_word(CellIndex cell, auto visit) const {
    const std::uint64_t* through = &through_[cell * all_.size()];
    for (std::size_t word = reach_[cell].first; word < reach_[cell].end; ++word)
      visit(word, through[word]);
  }
  [[nodiscard]] int count_through(CellIndex cell, const LineSet& lines) const;
  void index_cells();

  const Board* board_ = nullptr;
  Geometry geometry_;
  Cells free_;
  std::vector<Cells> lines_;
  CellsMap indexes_;
  LineSet all_;
  std::vector<std::uint64_t> through_;
  std::array<Reach, most_cells> reach_{};
};

}  // namespace addend::trails
