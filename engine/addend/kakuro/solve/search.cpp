#include "addend/kakuro/solve/search.hpp"

#include <algorithm>

namespace addend::kakuro {
namespace {

// A choice looks at this many open cells, so that its cost does not grow with the grid.
constexpr int shortlist = 256;

Digits lower_half(Digits digits) {
  return digits & Digits::between(1, (digits.lowest() + digits.highest()) / 2);
}

// Sorts by merit, and among equals prefers the earlier cell.
constexpr std::uint64_t rank(std::uint64_t merit, CellIndex cell) {
  return (merit << 16) | static_cast<CellIndex>(~cell);
}
constexpr CellIndex cell_of(std::uint64_t rank) { return ~rank; }
static_assert(sizeof(CellIndex) == 2, "A rank has 16 bits for its cell.");

// By the count of candidates, 2,520 divided by it: the least number that 2 to 9 all divide, so that
// trouble for each candidate takes no division. A cell that is closed has no merit.
constexpr std::array<unsigned, 10> share{0, 0, 1260, 840, 630, 504, 420, 360, 315, 280};
constexpr int cells_seen_for_one_work = 12;

}  // namespace

void Search::start(const Runs& runs) {
  failures_.assign(runs.limit(), 1);
  random_ = Random(0);
  last_digit_.assign(runs.size().cells(), 0);
}

void Search::prefer(const Fill& answer, std::span<const CellIndex> cells) {
  for (const CellIndex cell : cells) last_digit_[cell] = answer[cell];
}

void Search::shake(std::span<const CellIndex> cells) {
  for (const CellIndex cell : cells) last_digit_[cell] = random_.between(1, 9);
  for (auto& count : failures_) count = 1 + random_.below(static_cast<int>(count));
}

void Search::line_up(const Runs& runs, std::span<const CellIndex> cells, Budget& budget) {
  line_.assign(cells.begin(), cells.end());
  closed_ = 0;
  if (std::ssize(line_) <= shortlist) return;
  budget.spend(2 * std::ssize(line_));
  std::ranges::sort(line_, std::greater{},
                    [&](CellIndex cell) { return rank(trouble(runs, cell), cell); });
}

// The cell with the most trouble for each candidate. On the way, moves the cells that have closed
// to the front of the line.
CellIndex Search::pick_cell(const Candidates& candidates, Budget& budget) {
  std::uint64_t best = 0;
  const int start = closed_;
  int closed = start;
  int place = start;
  for (; place < std::ssize(line_) && place - closed < shortlist; ++place) {
    const CellIndex cell = line_[place];
    const auto merit = share[candidates[cell].count()] * trouble(candidates.runs(), cell);
    best = std::max(best, rank(merit, cell));
    line_[place] = line_[closed];
    line_[closed] = cell;
    closed += merit == 0 ? 1 : 0;
  }
  for (; closed_ < closed; ++closed_)
    last_digit_[line_[closed_]] = candidates[line_[closed_]].lowest();
  budget.spend(1 + ((place - start) / cells_seen_for_one_work));
  return cell_of(best);
}

Search::Outcome Search::run(Candidates& candidates, std::span<const CellIndex> cells, Goal goal,
                            Budget& budget) {
  const Candidates::Mark root = candidates.mark();
  line_up(candidates.runs(), cells, budget);
  choices_.clear();
  Outcome outcome;
  for (bool alive = true;; alive = candidates.settle(budget)) {
    if (alive) {
      const CellIndex cell = pick_cell(candidates, budget);
      if (closed_ < std::ssize(line_)) {
        const Digits digits = candidates[cell];
        const Digits first =
            digits.has(last_digit_[cell]) ? Digits::only(last_digit_[cell]) : lower_half(digits);
        choices_.push_back({candidates.mark(), closed_, cell, digits - first});
        candidates.set_and_wake(cell, first);
        continue;
      }
      if (outcome.answers < answers_.size()) {
        auto& answer = answers_[outcome.answers];
        answer.clear();
        for (const CellIndex cell : cells) answer.push_back(candidates[cell].lowest());
      }
      if (++outcome.answers >= goal.answers) break;
    } else {
      ++failures_[candidates.failed_run()];
      --goal.dead_ends;
    }
    if (choices_.empty()) break;
    if (goal.dead_ends < 0 || budget.spent()) {
      outcome.gave_up = true;
      break;
    }
    const Choice choice = choices_.back();
    choices_.pop_back();
    candidates.undo(choice.mark);
    candidates.set_and_wake(choice.cell, choice.untried);
    closed_ = choice.closed;
  }
  candidates.undo(root);
  return outcome;
}

void Search::copy_answer(int which, std::span<const CellIndex> cells, Fill& fill) const {
  for (std::size_t place = 0; place < cells.size(); ++place)
    fill[cells[place]] = answers_[which][place];
}

}  // namespace addend::kakuro
