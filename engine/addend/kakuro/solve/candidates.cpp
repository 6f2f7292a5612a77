#include "addend/kakuro/solve/candidates.hpp"

#include <algorithm>
#include <bit>

#include "addend/core/dispatch.hpp"
#include "addend/kakuro/arrangements.hpp"
#include "addend/kakuro/solve/level_filters.hpp"

namespace addend::kakuro {

// The state of one `settle`, copied out of the class so that it stays in registers.
template <Strength strength>
struct Candidates::Pass {
  const std::array<RunIndex, 2>* through;
  Digits* cells;
  Change* trail;
  const std::uint16_t* turn;
  const RunIndex* by_turn;
  const Run* runs;
  std::uint64_t* awake;
  Work looks = 0;
  RunIndex failed = 0;

  // Whether a cell changed is a coin toss to the processor, so nothing here branches on it.
  void narrow(const Run& run, std::size_t cell, Digits before, Digits after) {
    const std::uint64_t changed = before != after ? 1 : 0;
    const unsigned crossing = turn[through[cell][run.direction ^ 1]];
    cells[cell] = after;
    awake[crossing / turns_in_a_word] |= changed << (crossing % turns_in_a_word);
    *trail = {static_cast<CellIndex>(cell), before};
    trail += changed;
  }

  template <int length>
  bool filter(const Run& run) {
    std::array<Digits, length> before;
    for (int place = 0; place < length; ++place) before[place] = cells[run.cell(place)];
    std::array<Digits, length> after;
    if constexpr (strength == Strength::full)
      after = filter_run<length>(before, run.sum);
    else
      after = filter_like_a_person<strength == Strength::medium, length>(before, run.sum);
    if (after[0].empty()) return false;
    for (int place = 0; place < length; ++place)
      narrow(run, run.cell(place), before[place], after[place]);
    return true;
  }

  bool filter_exactly(const Run& run) {
    std::array<Digits, longest_run> after;
    for (int place = 0; place < run.length; ++place) after[place] = cells[run.cell(place)];
    if (!keep_arrangeable({after.data(), run.length}, run.sum)) return false;
    for (int place = 0; place < run.length; ++place)
      narrow(run, run.cell(place), cells[run.cell(place)], after[place]);
    return true;
  }

  bool filter(const Run& run) {
    if (run.sum == 0) [[unlikely]]
      return filter_exactly(run);
    if (run.length == 2) return filter<2>(run);
    switch (run.length) {
      case 3: return filter<3>(run);
      case 4: return filter<4>(run);
      case 5: return filter<5>(run);
      case 6: return filter<6>(run);
      case 7: return filter<7>(run);
      case 8: return filter<8>(run);
      case 9: return filter<9>(run);
      default: return true;  // One cell, which `start` has set to its sum.
    }
  }

  // Working from a copy of each word lets the processor start on a run before the last is done.
  void sweep(std::size_t first_word, std::size_t end_word) {
    for (std::size_t word = first_word; word < end_word; ++word)
      for (std::uint64_t turns = awake[word]; turns != 0; turns &= turns - 1) {
        awake[word] &= ~(turns & -turns);  // Its lowest bit, which is this turn.
        ++looks;
        const RunIndex run = by_turn[(word * turns_in_a_word) + std::countr_zero(turns)];
        if (filter(Run(runs[run]))) continue;
        failed = run;
        return;
      }
  }
};

bool Candidates::start(const Runs& runs, const Puzzle& puzzle) {
  runs_ = &runs;
  const auto cell_count = puzzle.cells.size();
  if (cells_.size() < cell_count) {
    cells_.resize(cell_count);
    // A cell is set or narrowed at most ten times a descent, and `narrow` writes one entry ahead.
    trail_.resize((cell_count * 20) + 1);
    turn_.resize(cell_count + spare_runs);
    by_turn_.resize(turn_.size() + turns_in_a_word);  // For the gap that `give_turns` leaves.
  }
  return give_turns() && restart(puzzle);
}

// A counting sort of the runs by length. The long ones start on a fresh word, so that a sweep can
// take either kind alone:
//
//     turn       0 1 2 3 4 ... 63 | 64 65 66
//     length     2 2 2 3 -     -  |  4  4  7
//     everyone_  1 1 1 1 0     0  |  1  1  1
bool Candidates::give_turns() {
  const Runs& runs = *runs_;
  std::array<unsigned, longest_run + 1> counts{};
  for (const Run& run : runs.all()) {
    if (run.length > longest_run) return false;
    ++counts[run.length];
  }
  std::array<unsigned, longest_run + 1> next_turn{};
  everyone_.clear();
  const auto line_up = [&](int shortest, int longest) {
    unsigned end = everyone_.size() * turns_in_a_word;
    for (int length = shortest; length <= longest; end += counts[length++]) next_turn[length] = end;
    everyone_.resize(end / turns_in_a_word, ~std::uint64_t{0});
    if (end % turns_in_a_word != 0) everyone_.push_back(bit_of(end) - 1);
  };
  line_up(1, short_run);
  short_words_ = everyone_.size();
  line_up(short_run + 1, longest_run);
  for (int run = 1; run < runs.limit(); ++run) {
    turn_[run] = next_turn[runs[run].length]++;
    by_turn_[turn_[run]] = run;
  }
  return true;
}

bool Candidates::restart(const Puzzle& puzzle) {
  changes_ = 0;
  awake_ = everyone_;
  const Runs& runs = *runs_;
  Digits* cells = cells_.data();
  unsigned starved = 0;
  for (int cell = 0; const Cell here : puzzle.cells) {
    Digits digits = runs.possible(cell);
    if (here.given != 0) [[unlikely]]
      digits &= Digits::only(here.given);
    cells[cell++] = digits;
    starved |= unsigned{here.white} & unsigned{digits.empty()};
  }
  return starved == 0;
}

template <Strength strength>
ADDEND_HOT bool Candidates::settle_with(Budget& budget) {
  Pass<strength> pass{.through = &runs_->through(0),
                      .cells = cells_.data(),
                      .trail = trail_.data() + changes_,
                      .turn = turn_.data(),
                      .by_turn = by_turn_.data(),
                      .runs = &(*runs_)[0],
                      .awake = awake_.data()};
  // The long runs get a turn only when the short ones have nothing more to say.
  for (bool long_runs = false; pass.failed == 0;) {
    const Work before = pass.looks;
    pass.sweep(long_runs ? short_words_ : 0, long_runs ? awake_.size() : short_words_);
    if (pass.looks == before && long_runs) break;
    long_runs = pass.looks == before;
  }
  budget.spend(pass.looks + 1);
  changes_ = static_cast<int>(pass.trail - trail_.data());
  failed_run_ = pass.failed;
  if (pass.failed != 0) std::ranges::fill(awake_, 0);
  return pass.failed == 0;
}

bool Candidates::settle(Budget& budget, Strength strength) {
  if (strength == Strength::full) return settle_with<Strength::full>(budget);
  return strength == Strength::medium ? settle_with<Strength::medium>(budget)
                                      : settle_with<Strength::easy>(budget);
}

bool Candidates::settle_exactly(std::span<const CellIndex> cells, Budget& budget) {
  for (Mark before = -1; before != changes_;) {
    before = changes_;
    for (const CellIndex cell : cells)
      for (const RunIndex index : runs_->through(cell)) {
        // Each run once, from its first open cell. The quick filter is exact for three.
        const Run& run = (*runs_)[index];
        if (run.length <= 3 || !cells_[cell].several()) continue;
        std::array<Digits, longest_run> after;
        int open = 0;
        bool first = true;
        for (int place = 0; place < run.length; ++place) {
          after[place] = cells_[run.cell(place)];
          open += after[place].several() ? 1 : 0;
          first &= !after[place].several() || run.cell(place) >= cell;
        }
        if (!first) continue;
        budget.spend(open);
        if (!keep_arrangeable({after.data(), run.length}, run.sum)) return false;
        for (int place = 0; place < run.length; ++place)
          if (after[place] != cells_[run.cell(place)]) set_and_wake(run.cell(place), after[place]);
      }
    if (before != changes_ && !settle(budget)) return false;
  }
  return true;
}

ADDEND_HOT bool Candidates::read_digits(Fill& fill) const {
  const int count = runs_->size().cells();
  fill.resize(count);
  const Digits* cells = cells_.data();
  Digit* digits = fill.data();
  std::uint16_t spare = 0;
  for (int cell = 0; cell < count; ++cell) {
    const std::uint16_t bits = cells[cell].bits();
    // Each mask has the digits with that bit in binary. Tests of bits become vector code, and a
    // search for the lowest bit does not.
    const auto worth = [&](Digits digits, int value) {
      return (bits & digits.bits()) != 0 ? value : 0;
    };
    digits[cell] = worth({1, 3, 5, 7, 9}, 1) | worth({2, 3, 6, 7}, 2) | worth({4, 5, 6, 7}, 4) |
                   worth({8, 9}, 8);
    spare |= bits & (bits - 1U);
  }
  return spare == 0;
}

void Candidates::list_open(std::vector<CellIndex>& open) const {
  const int cell_count = runs_->size().cells();
  open.resize(cell_count);
  std::size_t count = 0;
  for (int cell = 0; cell < cell_count; ++cell) {
    open[count] = cell;
    count += cells_[cell].several() ? 1 : 0;
  }
  open.resize(count);
}

}  // namespace addend::kakuro
