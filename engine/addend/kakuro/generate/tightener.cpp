#include "addend/kakuro/generate/tightener.hpp"

#include <algorithm>
#include <climits>

#include "addend/core/dispatch.hpp"
#include "addend/kakuro/generate/doubt.hpp"

namespace addend::kakuro {
namespace {

// Costs and heats are doubt, in tenths of a bit. A change that adds one heat of it is taken half
// the time: too cold and a spot stays stuck, too hot and settled cells come undone.
constexpr int exchange_cost = 10;  // An exchange changes sums that a proposal does not look at.
constexpr int smoothing_heat = 4;
constexpr int smoothing_sweeps = 2;  // Over every cell, before any filtering.
// A spot that resists gains `heat_added` evenly over so many tries, and then starts cool again.
constexpr int least_heat = 6;
constexpr int heat_added = 15;
constexpr int tries_until_cooling = 40;
// The cause of a cell's doubt is often elsewhere in its runs.
constexpr int percent_tried_elsewhere = 30;
// Between surveys, which take as long as many tries but correct what those took on trust.
constexpr int least_tries = 4;
constexpr int cells_for_each_try = 2;
constexpr Work work_of_a_proposal = 10;  // Charged to the budget, in looks at a run.

// The digit of `choice` that leaves the least doubt in the cell's two runs, going by sums alone,
// give or take `heat`. A digit that either run already has would come by an exchange.
ADDEND_HOT Digit propose(const Draft& draft, const Taste& taste, CellIndex cell, Digits choice,
                         int heat, Random& random) {
  const Runs& runs = draft.runs();
  const Digit old = draft.digits()[cell];
  std::array<int, 9> cost{};
  std::array<Digits, 9> own;
  own.fill(Digits::all());
  for (const RunIndex index : runs.through(cell)) {
    const Run& run = runs[index];
    const Digits others = draft.used(index) - Digits::only(old);
    std::array<Digits, 9> possible;
    for (int digit = 1; digit <= 9; ++digit) {
      const int sum = others.has(digit) ? run.sum : run.sum - old + digit;
      possible[digit - 1] = digit_set_table[run.length][sum].possible;
      own[digit - 1] &= possible[digit - 1];
      cost[digit - 1] += taste.sum_costs[run.length][sum] + (others.has(digit) ? exchange_cost : 0);
    }
    for (const CellIndex other : run) {
      const Digits crossing = other == cell ? Digits{} : runs[runs.crossing(run, other)].possible;
      for (int digit = 0; digit < 9; ++digit) cost[digit] += doubt(crossing & possible[digit]);
    }
  }
  // The digit rides in the low four bits, so that choosing the cheapest takes no branch.
  int best = INT_MAX;
  for (int digit = 1; digit <= 9; ++digit) {
    const int total = cost[digit - 1] + doubt(own[digit - 1]) - random.tolerance(heat);
    best = std::min(best, choice.has(digit) ? (total * 16) + digit : INT_MAX);
  }
  return best & 15;
}

}  // namespace

void Tightener::smooth(Draft& draft, Random& random) const {
  for (int sweep = 0; sweep < smoothing_sweeps; ++sweep)
    for (const CellIndex cell : draft.whites()) {
      const Digits choice = draft.unused(cell) | Digits::only(draft.digits()[cell]);
      const Digit digit = propose(draft, taste_, cell, choice, smoothing_heat, random);
      auto edit = draft.plan(cell, digit, random);
      draft.apply(edit);
    }
}

// Of the sums at the edit's cells. A run that has two of them counts twice, but an exchange does
// not change its sum.
int Tightener::distaste(const Draft& draft, const Draft::Edit& edit) const {
  int cost = 0;
  for (int place = 0; place < edit.count; ++place)
    for (const RunIndex run : draft.runs().through(edit.cells[place]))
      cost += taste_.sum_costs[draft.runs()[run].length][draft.runs()[run].sum];
  return cost;
}

void Tightener::survey(const Draft& draft, Budget& budget) {
  candidates_.restart(draft.layout());
  candidates_.settle(budget, strength_);
  candidates_.keep();
  candidates_.list_open(open_);
}

// How much doubt the edit adds. It reopens the edited cells' runs and those that cross them.
int Tightener::judge(const Draft& draft, const Draft::Edit& edit, Budget& budget) {
  const Runs& runs = candidates_.runs();
  ++stamp_;
  for (int place = 0; place < edit.count; ++place)
    for (const RunIndex run : runs.through(edit.cells[place]))
      for (const CellIndex cell : runs[run])
        for (const CellIndex other : runs[runs.crossing(runs[run], cell)])
          if (first_sight(other)) candidates_.set_and_wake(other, draft.possible(other));
  candidates_.settle(budget, strength_);
  ++stamp_;
  int added = 0;
  for (const auto [cell, before] : candidates_.changes_since(0))
    added += int{first_sight(cell)} * (doubt(candidates_[cell]) - doubt(before));
  return added;
}

void Tightener::try_near(Draft& draft, CellIndex cell, Random& random, Budget& budget) {
  tries_[cell] = (tries_[cell] + 1) % tries_until_cooling;
  const int heat = least_heat + (heat_added * tries_[cell] / tries_until_cooling);
  if (random.percent(percent_tried_elsewhere)) {
    const Run& run = draft.runs()[random.pick(draft.runs().through(cell))];
    cell = run.cell(random.below(run.length));
  }
  budget.spend(work_of_a_proposal);
  const Digits choice = Digits::all() - Digits::only(draft.digits()[cell]);
  const Digit digit = propose(draft, taste_, cell, choice, heat - 1, random);
  auto edit = draft.plan(cell, digit, random);
  if (edit.count == 0) return;
  const int distaste_before = distaste(draft, edit);
  draft.apply(edit);
  const int worse = judge(draft, edit, budget) + distaste(draft, edit) - distaste_before;
  if (worse <= random.tolerance(heat)) {
    candidates_.keep();
  } else {
    candidates_.undo(0);
    draft.apply(edit);
  }
}

bool Tightener::tighten(Draft& draft, Strength strength, Random& random, Budget& budget) {
  strength_ = strength;
  seen_.assign(draft.digits().size(), 0);
  tries_.assign(draft.digits().size(), 0);
  stamp_ = 0;
  candidates_.start(draft.runs(), draft.layout());
  while (true) {
    survey(draft, budget);
    if (budget.spent()) return false;
    if (open_.empty()) return true;
    auto left = least_tries + (draft.whites().size() / cells_for_each_try);
    while (left > 0 && !open_.empty()) {
      CellIndex& cell = open_[random.below(static_cast<int>(open_.size()))];
      if (candidates_[cell].several()) {
        try_near(draft, cell, random, budget);
        --left;
      } else {
        cell = open_.back();
        open_.pop_back();
      }
    }
  }
}

}  // namespace addend::kakuro
