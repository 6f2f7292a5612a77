#pragma once

#include <array>
#include <vector>

#include "addend/core/random.hpp"
#include "addend/kakuro/runs.hpp"

namespace addend::kakuro {

// A layout with a digit in every white cell and no repeat in any run. The sums follow the digits,
// so a draft always has an answer; the work is to make it the only one.
class Draft {
 public:
  // Three for an exchange, and the rest to keep sums that are fixed.
  static constexpr int most_cells_edited = 12;

  // New digits for some cells. Applying it leaves in it the edit that undoes it.
  struct Edit {
    std::array<CellIndex, most_cells_edited> cells{};
    std::array<Digit, most_cells_edited> digits{};
    int count = 0;
  };

  // Keeps what it can of `digits`, which may be empty. No run of `layout` may be over nine cells.
  // Its sums are fixed, and its givens become digits that are pinned but not shown. Gives the run
  // that could not be made to suit those and `max_sum`, or 0 if all is well.
  RunIndex start(const Puzzle& layout, const Fill& digits, Random& random,
                 int max_sum = highest_sum);

  // Puts `digit` in `cell`. A cell of its runs that has that digit gets this cell's in exchange,
  // and others make up for any sum that may not change so. Empty if no such edit is found.
  Edit plan(CellIndex cell, Digit digit, Random& random);
  void apply(Edit& edit);

  [[nodiscard]] bool pinned(CellIndex cell) const { return pinned_[cell] != 0; }
  // A given cell shows whatever digit the draft has there.
  void set_given(CellIndex cell, bool given) {
    layout_.cells[cell].given = given ? digits_[cell] : 0;
  }
  // What the sums, or the given, allow in a cell.
  [[nodiscard]] Digits possible(CellIndex cell) const {
    return layout_.cells[cell].given != 0 ? Digits::only(digits_[cell]) : runs_.possible(cell);
  }

  [[nodiscard]] const Puzzle& layout() const { return layout_; }
  [[nodiscard]] const Runs& runs() const { return runs_; }
  [[nodiscard]] const Fill& digits() const { return digits_; }
  [[nodiscard]] const std::vector<CellIndex>& whites() const { return whites_; }
  [[nodiscard]] Digits used(RunIndex run) const { return used_[run]; }
  [[nodiscard]] Digits unused(CellIndex cell) const {
    return Digits::all() - used_[runs_.through(cell)[across]] - used_[runs_.through(cell)[down]];
  }
  [[nodiscard]] Puzzle puzzle() const { return with_sums(layout_, digits_); }

 private:
  void lift(CellIndex cell);
  void put(CellIndex cell, Digit digit);
  bool make_room(CellIndex cell);
  RunIndex fill_up(Digits palette, Random& random);
  [[nodiscard]] int excess(RunIndex run) const;
  bool make_up(RunIndex run, Edit& applied, Random& random);
  bool balance(Edit& applied, Random& random);

  Puzzle layout_;
  Runs runs_;
  Fill digits_;
  std::vector<CellIndex> whites_;
  std::vector<Digits> used_;  // By each run.
  Fill pinned_;
  std::vector<std::uint8_t> fixed_sums_;  // Of each run, or 0.
  int max_sum_ = highest_sum;
  bool has_limits_ = false;  // Without any, every edit that repeats no digit will do.
};

inline Digit pick_digit(Digits digits, Random& random) {
  auto digit = digits.begin();
  for (int skip = random.below(digits.count()); skip > 0; --skip) ++digit;
  return *digit;
}

}  // namespace addend::kakuro
