#include "support/step_checker.hpp"

#include <algorithm>
#include <bit>
#include <set>

namespace addend::test {
namespace {

using Marks = std::vector<unsigned>;

bool narrow(const PlainRun& run, Marks& marks) {
  Marks offered;
  for (const int cell : run.cells) offered.push_back(marks[cell]);
  const Marks usable = usable_digits(offered, run.sum);
  for (std::size_t place = 0; place < usable.size(); ++place)
    marks[run.cells[place]] = usable[place];
  return usable[0] != 0;
}

bool can_fill(const std::vector<const PlainRun*>& runs, Marks marks) {
  for (Marks before; before != marks;) {
    before = marks;
    if (!std::ranges::all_of(runs, [&](const PlainRun* run) { return narrow(*run, marks); }))
      return false;
  }
  if (runs.size() == 1) return true;
  for (const PlainRun* run : runs)
    for (const int cell : run->cells) {
      const unsigned digits = marks[cell];
      if (std::popcount(digits) == 1) continue;
      marks[cell] = std::bit_floor(digits);
      if (can_fill(runs, marks)) return true;
      marks[cell] = digits - std::bit_floor(digits);
      return can_fill(runs, marks);
    }
  return true;
}

}  // namespace

StepChecker::StepChecker(const kakuro::Puzzle& puzzle, kakuro::Fill digits)
    : runs_(plain_runs(puzzle)),
      runs_of_cell_(puzzle.cells.size()),
      digits_(std::move(digits)),
      crossed_out_(puzzle.cells.size()) {
  digits_.resize(puzzle.cells.size());
  for (int run = 0; run < std::ssize(runs_); ++run)
    for (const int cell : runs_[run].cells) {
      runs_of_cell_[cell].push_back(run);
      digits_[cell] = std::max(digits_[cell], puzzle.cells[cell].given);
    }
}

std::vector<const PlainRun*> StepChecker::runs_within(const std::vector<CellIndex>& cells) const {
  std::set<int> within;
  for (const int cell : cells)
    for (const int run : runs_of_cell_[cell])
      if (std::ranges::includes(cells, runs_[run].cells)) within.insert(run);
  std::vector<const PlainRun*> runs;
  runs.reserve(within.size());
  for (const int run : within) runs.push_back(&runs_[run]);
  return runs;
}

// What the sums and placed digits of the cell's two runs allow.
unsigned StepChecker::plain(int cell) const {
  if (digits_[cell] != 0) return 1U << digits_[cell];
  unsigned allowed = 0x3fe;
  for (const int index : runs_of_cell_[cell]) {
    const PlainRun& run = runs_[index];
    Marks offered;
    for (const int other : run.cells)
      offered.push_back(digits_[other] != 0 ? 1U << digits_[other] : 0x3fe);
    allowed &=
        usable_digits(offered, run.sum)[std::ranges::find(run.cells, cell) - run.cells.begin()];
  }
  return allowed;
}

std::string StepChecker::check_links(const kakuro::ToldStep& told, Marks marks) const {
  if (told.links.size() > 4 && told.step.technique == kakuro::Technique::short_chain)
    return "too long";
  marks[told.step.remove[0].cell] = told.step.remove[0].digits.bits() * 2U;
  for (const auto& link : told.links) {
    Marks after = marks;
    const auto runs = runs_within(link.cells);
    const bool holds =
        std::ranges::all_of(runs, [&](const PlainRun* run) { return narrow(*run, after); });
    if (&link == &told.links.back()) return holds ? "the last link is no contradiction" : "";
    for (const auto [cell, digits] : link.remove) {
      if (holds && (after[cell] & (digits.bits() * 2U)) != 0) return "a link does not follow";
      marks[cell] &= ~(digits.bits() * 2U);
    }
  }
  return "no links";
}

std::string StepChecker::take(const kakuro::ToldStep& told) {
  const kakuro::Step& step = told.step;
  const bool easy = facts(step.technique).level == Level::easy;
  Marks marks(digits_.size());
  for (const int cell : told.cells) marks[cell] = plain(cell) & ~(easy ? 0 : crossed_out_[cell]);
  const auto runs = runs_within(told.cells);
  const auto rules_out = [&](int cell, unsigned digits) {
    Marks supposed = marks;
    supposed[cell] &= digits;
    return marks[cell] != 0 && !can_fill(runs, supposed);
  };

  if ((step.digit != 0) == !step.remove.empty()) return "it must place or remove";
  if (step.digit != 0) {
    if (digits_[step.cell] != 0) return "the cell is filled";
    if (!rules_out(step.cell, ~(1U << step.digit))) return "another digit would do";
    digits_[step.cell] = step.digit;
  }
  for (const auto [cell, digits] : step.remove) {
    if ((digits.bits() * 2U & ~marks[cell]) != 0) return "a mark was gone already";
    if (!rules_out(cell, digits.bits() * 2U)) return "a removed mark is possible";
    crossed_out_[cell] |= digits.bits() * 2U;
  }
  return told.links.empty() ? "" : check_links(told, marks);
}

}  // namespace addend::test
