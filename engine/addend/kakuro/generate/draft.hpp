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
  // New digits for one, two or three cells. Applying it leaves in it the edit that undoes it.
  struct Edit {
    std::array<CellIndex, 3> cells{};
    std::array<Digit, 3> digits{};
    int count = 0;
  };

  // Keeps what it can of `digits`, which may be empty. No run of `layout` may be over nine cells.
  void start(const Puzzle& layout, const Fill& digits, Random& random);

  // Puts `digit` in `cell`. A cell of its runs that has that digit gets this cell's in exchange.
  // Empty if that would make a repeat.
  [[nodiscard]] Edit plan(CellIndex cell, Digit digit) const;
  void apply(Edit& edit);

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
  void make_room(CellIndex cell);

  Puzzle layout_;
  Runs runs_;
  Fill digits_;
  std::vector<CellIndex> whites_;
  std::vector<Digits> used_;  // By each run.
};

inline Digit pick_digit(Digits digits, Random& random) {
  auto digit = digits.begin();
  for (int skip = random.below(digits.count()); skip > 0; --skip) ++digit;
  return *digit;
}

}  // namespace addend::kakuro
