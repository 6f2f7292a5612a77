#pragma once

#include <array>
#include <bit>
#include <span>
#include <vector>

#include "addend/kakuro/runs.hpp"

namespace addend::kakuro {

// Some of the digits of one cell.
struct Mark {
  CellIndex cell = 0;
  Digits digits;

  bool operator==(const Mark&) const = default;
};

// The digit sets that can finish a run.
struct Sets {
  std::array<Digits, 13> sets;  // One spare, for writing ahead.
  int count = 0;

  void add(Digits set) { sets[count++] = set; }
  [[nodiscard]] const Digits* begin() const { return sets.data(); }
  [[nodiscard]] const Digits* end() const { return sets.data() + count; }
  [[nodiscard]] Sets where(auto wanted) const {
    Sets found;
    for (const Digits set : *this)
      if (wanted(set)) found.add(set);
    return found;
  }
  [[nodiscard]] Digits possible() const {
    Digits any;
    for (const Digits set : *this) any |= set;
    return any;
  }
  [[nodiscard]] Digits required() const {
    Digits every = possible();
    for (const Digits set : *this) every &= set;
    return every;
  }
};

// What is left of a run once its digits are taken off.
struct Remainder {
  Digits placed;
  Digits possible;        // In some set that can finish it.
  std::int16_t left = 0;  // Of the sum.
  std::uint8_t open = 0;  // Cells.
  std::uint8_t set_count = 0;
  bool has_sum = false;

  // None if the run has no sum.
  [[nodiscard]] Sets sets() const;
  // Works out `possible` and `set_count` from the rest.
  void count_sets();
};

// A run's open cells with their pencil marks: all that a technique within one run looks at.
struct RunView : Remainder {
  std::array<CellIndex, longest_run> cells{};
  std::array<Digits, longest_run> marks{};

  [[nodiscard]] std::span<const Digits> all_marks() const { return {marks.data(), open}; }
  // The open cells that may hold any of `digits`, as bits.
  [[nodiscard]] unsigned places(Digits digits) const {
    unsigned found = 0;
    for (int place = 0; place < open; ++place)
      found |= unsigned{marks[place].meets(digits)} << place;
    return found;
  }
  // What the cells at those places can be between them.
  [[nodiscard]] Digits marks_at(unsigned some) const {
    Digits any;
    for (; some != 0; some &= some - 1) any |= marks[std::countr_zero(some)];
    return any;
  }
  [[nodiscard]] unsigned all_places() const { return (1U << open) - 1; }
  [[nodiscard]] std::vector<CellIndex> cells_at(unsigned some) const;
  // Takes a cell off the run, as if it held `digit`.
  void fill(int place, Digit digit);
  // Keeps only the marks that some arrangement uses. False if there is none.
  bool keep_arrangeable();
  // The same by the solver's filter, which is much quicker but past three cells may keep more.
  bool filter();
};

// A puzzle part way through being solved by a person.
//
// A cell's plain candidates are those that both its runs' sums and digits allow: what can be seen
// at a glance, with nothing remembered. Its marks are those, less what steps have crossed out.
class Position {
 public:
  // `digits` are placed as well as the givens, and may be empty. No run may be over nine cells.
  Position(const Puzzle& puzzle, const Fill& digits);

  [[nodiscard]] const Runs& runs() const { return runs_; }
  [[nodiscard]] const Fill& digits() const { return digits_; }
  [[nodiscard]] int open_count() const { return open_count_; }
  [[nodiscard]] bool open(int cell) const { return runs_.white(cell) && digits_[cell] == 0; }
  [[nodiscard]] const Remainder& remainder(RunIndex run) const { return remainders_[run]; }
  // Both are empty for a cell that is not open.
  [[nodiscard]] Digits plain(int cell) const { return plain_[cell]; }
  [[nodiscard]] Digits marks(int cell) const { return marks_[cell]; }
  [[nodiscard]] Digits crossed_out(int cell) const { return plain_[cell] - marks_[cell]; }
  [[nodiscard]] RunView view(RunIndex run) const;
  [[nodiscard]] std::vector<RunIndex> open_runs() const;

  void place(CellIndex cell, Digit digit);
  void cross_out(Mark mark);

  // Every run whose view has changed, oldest first, with repeats. It starts with all of them.
  [[nodiscard]] const std::vector<RunIndex>& changed_runs() const { return changed_; }

 private:
  void take_stock(RunIndex index);

  Runs runs_;
  Fill digits_;
  int open_count_ = 0;
  std::vector<Remainder> remainders_;
  std::vector<Digits> plain_;
  std::vector<Digits> marks_;
  std::vector<RunIndex> changed_;
};

}  // namespace addend::kakuro
