// Tries to undo each slip that someone copying a puzzle makes, and keeps what gives an answer.

#include <fmt/format.h>

#include <algorithm>
#include <tuple>
#include <utility>

#include "addend/core/words.hpp"
#include "addend/kakuro/diagnose/inquiry.hpp"

namespace addend::kakuro {
namespace {

// How unlikely each slip is: ten more is about half as likely.
constexpr int left_out = 0;
constexpr int swapped = 10;
constexpr int one_digit = 30;
constexpr int wrong_given = 35;
constexpr int digit_added_or_lost = 50;
constexpr int misplaced_black = 55;
constexpr int both_digits = 70;
constexpr int symmetry_worth = 60;
// A black cell in the wrong place spoils two pairs.
constexpr std::size_t most_odd_cells_from_one_slip = 4;

int rarity_of_typing(int typed, int meant) {
  const bool same_tens = typed / 10 == meant / 10;
  const bool same_units = typed % 10 == meant % 10;
  if (typed / 10 == meant % 10 && typed % 10 == meant / 10) return one_digit;
  if (!same_tens && !same_units)
    return typed == meant / 10 || meant == typed / 10 ? digit_added_or_lost : both_digits;
  return meant < 10 && !same_tens ? digit_added_or_lost : one_digit;
}

// The inner cells whose partners under a half turn have the other colour.
std::vector<CellIndex> odd_cells(const Puzzle& puzzle) {
  const auto [rows, cols] = puzzle.size;
  std::vector<CellIndex> odd;
  for (int row = 1; row < rows; ++row)
    for (int col = 1; col < cols; ++col)
      if (puzzle.white({row, col}) != puzzle.white({rows - row, cols - col}))
        odd.push_back(puzzle.size.index({row, col}));
  return odd;
}

bool is_symmetric(const Puzzle& puzzle) { return odd_cells(puzzle).empty(); }

// For each cell, whether the slip may be there.
using Suspects = std::vector<bool>;

Suspects suspects_at(std::span<const CellIndex> cells, Size size) {
  Suspects suspect(size.cells());
  for (const CellIndex cell : cells) suspect[cell] = true;
  return suspect;
}

std::vector<CellIndex> cells_without_a_sum(const Runs& runs) {
  std::vector<CellIndex> cells;
  for (const Run& run : runs.all())
    for (const CellIndex cell : run)
      if (run.sum == 0) cells.push_back(cell);
  return cells;
}

class SlipFinder {
 public:
  explicit SlipFinder(Inquiry& inquiry) : inquiry_(inquiry) {}

  void try_sums(const Suspects& suspect, bool wrong_too) {
    for (const WhiteArea& area : white_areas(inquiry_.runs))
      for (const RunIndex index : area.runs) {
        const Run& run = inquiry_.runs[index];
        if (!has_clue_cell(run, size_) || !(suspect[run.clue()] || suspect[run.first]) ||
            (run.sum != 0 && !wrong_too))
          continue;
        const int others_missing = area.missing_sums - (run.sum == 0 ? 1 : 0);
        if (others_missing == 0)
          try_sum(run, run.sum - area.surplus(run.direction));
        else if (!wrong_too || run.sum != 0)
          try_every_sum(run, wrong_too);
      }
  }

  void try_swaps(const Suspects& suspect) {
    Puzzle all = puzzle_;
    for (int cell = 0; cell < size_.cells(); ++cell) {
      std::swap(all.cells[cell].across, all.cells[cell].down);
      if (all.cells[cell] == puzzle_.cells[cell] || !suspect[cell]) continue;
      offer(with(cell, all.cells[cell]), swapped,
            [&] { return fmt::format("Swap the across and down sums at {}.", place(cell)); });
    }
    offer(all, left_out, [] { return "Swap the across and down sums in every black cell."; });
  }

  void try_without_stray_sums() {
    Puzzle changed = puzzle_;
    for (int cell = 0; cell < size_.cells(); ++cell) {
      if (inquiry_.runs.after(cell, across) == 0) changed.cells[cell].across = 0;
      if (inquiry_.runs.after(cell, down) == 0) changed.cells[cell].down = 0;
    }
    offer(changed, both_digits, [] { return "Remove each sum that has no run."; });
  }

  void try_givens(const Suspects& suspect) {
    for (int cell = 0; cell < size_.cells(); ++cell)
      for (int digit = 1, given = puzzle_.cells[cell].given;
           digit <= 9 && given != 0 && suspect[cell]; ++digit)
        offer(with(cell, Cell::blank(digit)), wrong_given, [&] {
          return fmt::format("Change the given {} in {} to {}.", given, place(cell), digit);
        });
  }

  void try_black_cells(const Suspects& suspect) {
    for (int cell = 0; cell < size_.cells(); ++cell) {
      const Spot spot = size_.spot(cell);
      bool near = false;
      for_each_near(size_, spot, 1, [&](CellIndex other) { near |= suspect[other]; });
      if (spot.row == 0 || spot.col == 0 || !near) continue;
      if (puzzle_.cells[cell].white) {
        if (suspect[cell]) try_blackening(cell);
        continue;
      }
      offer(with(cell, Cell::blank()), misplaced_black,
            [&] { return fmt::format("Make {} white.", place(cell)); });
      for_each_near(size_, spot, 1, [&](CellIndex other) {
        if (!puzzle_.cells[other].white) return;
        Puzzle changed = puzzle_;
        std::swap(changed.cells[cell], changed.cells[other]);
        offer(changed, misplaced_black, [&] {
          return fmt::format("Move the black cell at {} to {}.", place(cell), place(other));
        });
      });
    }
  }

  // A puzzle that has an answer is not mended by gaining another.
  void keep_only_unique() {
    std::erase_if(found_, [](const Found& one) { return one.repair.status != Status::unique; });
  }

  void keep_only_symmetric() {
    std::erase_if(found_, [](const Found& one) { return !one.symmetric; });
  }

  // Published puzzles fall to little work, so among equals the easier result is the likelier.
  std::vector<Repair<Cell>> ranked() && {
    std::ranges::stable_sort(found_, {}, [](const Found& one) {
      return std::tuple(one.repair.status, one.rarity, one.work);
    });
    std::vector<Repair<Cell>> repairs;
    repairs.reserve(found_.size());
    for (Found& one : found_) repairs.push_back(std::move(one.repair));
    return repairs;
  }

 private:
  struct Found {
    Repair<Cell> repair;
    int rarity;
    Work work;
    bool symmetric;
  };

  [[nodiscard]] std::string place(int cell) const { return place_name(size_.spot(cell)); }

  [[nodiscard]] Puzzle with(int cell, Cell content) const {
    Puzzle changed = puzzle_;
    changed.cells[cell] = content;
    return changed;
  }

  void offer(const Puzzle& changed, int rarity, auto say) {
    if (changed == puzzle_) return;
    const Solution solution = inquiry_.try_out(changed);
    if (solution.answer.empty()) return;
    // Most published patterns are symmetric, and a slip seldom makes one so.
    const bool symmetric = is_symmetric(changed);
    rarity += symmetry_worth * (int{was_symmetric_} - int{symmetric});
    auto changes = changes_between(puzzle_, changed);
    if (std::ranges::none_of(found_,
                             [&](const Found& one) { return one.repair.changes == changes; }))
      found_.push_back(
          {{say(), std::move(changes), solution.status}, rarity, solution.work, symmetric});
  }

  void try_sum(const Run& run, int sum) {
    if (sum < least_sum(run.length) || sum > most_sum(run.length)) return;
    Puzzle changed = puzzle_;
    sum_of(changed, run) = sum;
    offer(changed, run.sum == 0 ? left_out : rarity_of_typing(run.sum, sum), [&] {
      return run.sum == 0 ? fmt::format("Give {} the sum {}.", run_title(run, size_), sum)
                          : fmt::format("Change {} to {}.", run_title(run, size_), sum);
    });
  }

  // Where other sums are missing, the totals tell nothing.
  void try_every_sum(const Run& run, bool is_wrong) {
    if (is_wrong) {
      Puzzle changed = puzzle_;
      sum_of(changed, run) = 0;
      if (inquiry_.try_out(changed).status == Status::none) return;
    }
    for (int sum = least_sum(run.length); sum <= most_sum(run.length); ++sum) try_sum(run, sum);
  }

  // A black cell that was copied as white has lost its sums too, so they are worked out.
  void try_blackening(int cell) {
    Puzzle changed = with(cell, {});
    const Runs runs(changed);
    const Run& first = runs[runs.after(cell, across)];
    const Run& second = runs[runs.after(cell, down)];
    const auto offer_with_sums_of = [&](const Fill& answer) {
      Puzzle whole = with(cell, {});
      for (const Run* run : {&first, &second})
        for (const CellIndex white : *run) sum_of(whole, *run) += answer[white];
      const Cell clue = whole.cells[cell];
      offer(whole, misplaced_black, [&] {
        std::vector<std::string> sums;
        if (clue.across != 0) sums.push_back(fmt::format("{} across", clue.across));
        if (clue.down != 0) sums.push_back(fmt::format("{} down", clue.down));
        return fmt::format("Make {} black{}{}.", place(cell), sums.empty() ? "" : ", with ",
                           listed(sums));
      });
    };
    const Solution open = inquiry_.try_out(changed);
    if (open.answer.empty()) return;
    offer_with_sums_of(open.answer);
    // The totals leave one choice between two sums.
    if (open.status == Status::unique || first.length == 0 || second.length == 0) return;
    for (int sum = least_sum(first.length); sum <= most_sum(first.length); ++sum) {
      sum_of(changed, first) = sum;
      if (const Solution narrower = inquiry_.try_out(changed); !narrower.answer.empty())
        offer_with_sums_of(narrower.answer);
    }
  }

  Inquiry& inquiry_;
  const Puzzle& puzzle_ = inquiry_.puzzle;
  Size size_ = puzzle_.size;
  bool was_symmetric_ = is_symmetric(puzzle_);
  std::vector<Found> found_;
};

}  // namespace

std::vector<Repair<Cell>> repair_slips(Inquiry& inquiry, Status status,
                                       std::span<const CellIndex> faulty) {
  const Size size = inquiry.puzzle.size;
  SlipFinder finder(inquiry);
  if (status == Status::none) {
    const Suspects suspect =
        faulty.empty() ? Suspects(size.cells(), true) : suspects_at(faulty, size);
    finder.try_sums(suspect, true);
    finder.try_swaps(suspect);
    finder.try_without_stray_sums();
    finder.try_givens(suspect);
    finder.try_black_cells(suspect);
  } else if (auto cells = cells_without_a_sum(inquiry.runs); !faulty.empty() && !cells.empty()) {
    cells.insert(cells.end(), faulty.begin(), faulty.end());
    finder.try_sums(suspects_at(cells, size), false);
    finder.try_black_cells(suspects_at(cells, size));
    if (status == Status::unique) finder.keep_only_unique();
  } else if (const auto odd = odd_cells(inquiry.puzzle);
             status == Status::multiple && odd.size() <= most_odd_cells_from_one_slip) {
    finder.try_black_cells(suspects_at(odd, size));
    finder.keep_only_unique();
    finder.keep_only_symmetric();
  }
  return std::move(finder).ranked();
}

}  // namespace addend::kakuro
