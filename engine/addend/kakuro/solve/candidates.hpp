#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "addend/core/budget.hpp"
#include "addend/kakuro/runs.hpp"

namespace addend::kakuro {

// How much a look at one run finds. The first two imitate people, and need a puzzle with an answer.
enum class Strength : std::uint8_t { easy, medium, full };

// The digits that each cell may still hold. Narrowing a cell wakes its runs, `settle` filters the
// runs that are awake until none is, and a trail of the changes lets them be taken back.
class Candidates {
 public:
  struct Change {
    CellIndex cell;
    Digits before;
  };
  using Mark = int;

  // Starts from what the sums and givens allow, with every run awake. False if that leaves a cell
  // with nothing, in which case nothing else may be called. `runs` must outlive this.
  bool start(const Runs& runs, const Puzzle& puzzle);
  // The same, when only sums and givens have changed.
  bool restart(const Puzzle& puzzle);

  [[nodiscard]] Digits operator[](int cell) const { return cells_[cell]; }
  [[nodiscard]] const Runs& runs() const { return *runs_; }

  // May also widen. The caller wakes the runs.
  void set(CellIndex cell, Digits digits) {
    trail_[changes_++] = {cell, cells_[cell]};
    cells_[cell] = digits;
  }

  void wake(RunIndex run) { awake_[turn_[run] / turns_in_a_word] |= bit_of(turn_[run]); }

  void set_and_wake(CellIndex cell, Digits digits) {
    set(cell, digits);
    for (const RunIndex run : runs_->through(cell)) wake(run);
  }

  // False if some run cannot be completed: `failed_run` then names it.
  bool settle(Budget& budget, Strength strength = Strength::full);
  [[nodiscard]] RunIndex failed_run() const { return failed_run_; }
  // Goes on to all that single runs can show about `cells`. Slower, and seldom shows more.
  bool settle_exactly(std::span<const CellIndex> cells, Budget& budget);

  [[nodiscard]] Mark mark() const { return changes_; }
  [[nodiscard]] std::span<const Change> changes_since(Mark mark) const {
    return {trail_.data() + mark, trail_.data() + changes_};
  }
  void undo(Mark mark) {
    while (changes_ > mark) {
      const Change change = trail_[--changes_];
      cells_[change.cell] = change.before;
    }
  }
  // Makes the changes so far permanent. The trail has room for widening each cell once between
  // two calls of this.
  void keep() { changes_ = 0; }

  // The digit of each cell that has one candidate; other cells get nonsense. True if all have one.
  bool read_digits(Fill& fill) const;
  // The cells that have more than one.
  void list_open(std::vector<CellIndex>& open) const;

 private:
  template <Strength>
  struct Pass;
  static constexpr int short_run = 3;
  static constexpr unsigned turns_in_a_word = 64;

  static std::uint64_t bit_of(unsigned turn) {
    return std::uint64_t{1} << (turn % turns_in_a_word);
  }
  bool give_turns();  // False if a run is too long.
  template <Strength>
  bool settle_with(Budget& budget);

  const Runs* runs_ = nullptr;
  std::vector<Digits> cells_;
  std::vector<Change> trail_;
  int changes_ = 0;
  // Runs take turns from the shortest up: short runs are cheap and say the most, and equal lengths
  // keep the processor's branches steady.
  std::vector<RunIndex> by_turn_;
  std::vector<std::uint16_t> turn_;
  std::vector<std::uint64_t> awake_;  // A bit for each turn.
  std::vector<std::uint64_t> everyone_;
  std::size_t short_words_ = 0;  // The short runs have words to themselves.
  RunIndex failed_run_ = 0;
};

}  // namespace addend::kakuro
