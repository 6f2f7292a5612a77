#include "addend/kakuro/reason/techniques/chain.hpp"

#include <algorithm>
#include <climits>

#include "addend/core/dispatch.hpp"
#include "addend/kakuro/reason/filter_marks.hpp"

namespace addend::kakuro {

void ChainFinder::catch_up(const Position& position) {
  const Runs& runs = position.runs();
  marks_.resize(runs.size().cells());
  needed_.resize(marks_.size());
  changed_at_.resize(runs.limit());
  waiting_.resize(runs.limit());
  looked_at_.resize(runs.limit());
  views_.resize(runs.limit());
  const std::size_t seen_before = changes_seen_;
  while (changes_seen_ < position.changed_runs().size()) {
    const RunIndex run = position.changed_runs()[changes_seen_++];
    if (std::exchange(changed_at_[run], changes_seen_) > seen_before) continue;
    views_[run] = position.view(run);
    for (const CellIndex cell : runs[run]) marks_[cell] = position.marks(cell);
  }
}

// A cell with few marks is the likeliest to give a digit.
void ChainFinder::sort_by_promise(std::vector<CellIndex>& cells) const {
  std::ranges::sort(cells, {}, [&](CellIndex cell) { return (marks_[cell].count() << 16) | cell; });
}

bool ChainFinder::is_current(const Trial& trial) const {
  return trial.made_at > 0 && std::ranges::all_of(trial.reached, [&](RunIndex run) {
           return changed_at_[run] <= trial.made_at;
         });
}

// Leaves the runs that it reached in `queue_`, and `marks_` narrowed by `losses_`.
ADDEND_HOT int ChainFinder::follow(const Position& position, Mark supposed, int deepest,
                                   Budget& budget) {
  const Runs& runs = position.runs();
  const auto wake = [&](RunIndex run, int depth) {
    if (std::exchange(waiting_[run], 1) == 0) queue_.emplace_back(run, depth);
  };
  losses_.clear();
  queue_.clear();
  marks_[supposed.cell] = supposed.digits;
  for (const RunIndex run : runs.through(supposed.cell)) wake(run, 1);
  ++follows_;
  int failed_at = 0;
  Work filtered = 0;
  for (looks_ = 0; looks_ < queue_.size() && failed_at == 0; ++looks_) {
    const RunIndex run = queue_[looks_].first;
    const int depth = queue_[looks_].second;
    if (depth > deepest) break;
    waiting_[run] = 0;
    // A last link that is new to the chain closes no ring, and without one single runs show as
    // much.
    if (std::exchange(looked_at_[run], follows_) != follows_ && depth == deepest) continue;
    ++filtered;
    const RunView& view = views_[run];
    const auto narrow = [&](CellIndex cell, Digits after) {
      if (after == marks_[cell]) return;
      losses_.push_back({looks_, {cell, marks_[cell] - after}});
      marks_[cell] = after;
      wake(runs.crossing(runs[run], cell), depth + 1);
    };
    const bool holds = filter_marks(
        view, [&](int place) { return marks_[view.cells[place]]; },
        [&](int place, Digits after) { narrow(view.cells[place], after); });
    if (!holds) failed_at = depth;
  }
  budget.spend(2 * filtered);
  for (std::size_t left = looks_; left < queue_.size(); ++left) waiting_[queue_[left].first] = 0;
  return failed_at;
}

void ChainFinder::take_back(const Position& position, Mark supposed) {
  for (const Loss& loss : losses_) marks_[loss.mark.cell] |= loss.mark.digits;
  marks_[supposed.cell] = position.marks(supposed.cell);
}

// Its chain's links, or nothing if it has none or more than `most_links`.
std::optional<int> ChainFinder::links_of(const Position& position, Mark supposed, int most_links,
                                         Budget& budget) {
  Trial& trial = trial_of(supposed);
  budget.spend(1);
  if (!is_current(trial) || (!trial.is_exact && trial.links <= most_links)) {
    const bool fails = follow(position, supposed, most_links, budget) > 0;
    const bool was_cut_short = !fails && queue_.back().second >= most_links;
    trial.made_at = changes_seen_;
    trial.followed_to = most_links;
    trial.reached.clear();
    for (const auto& [run, depth] : queue_) trial.reached.push_back(run);
    if (fails) {
      trial.links = static_cast<int>(trace(position, supposed, most_links, budget).links.size());
    } else {
      take_back(position, supposed);
      trial.links = was_cut_short ? most_links + 1 : no_chain;
    }
    trial.is_exact = trial.links <= most_links || trial.links == no_chain;
  }
  return trial.links <= most_links && trial.links != no_chain ? std::optional(trial.links)
                                                              : std::nullopt;
}

Step ChainFinder::chain_of(const Position& position, Mark supposed, int most_links,
                           Budget& budget) {
  follow(position, supposed, most_links, budget);
  return trace(position, supposed, {}, budget);
}

// Of the cells with the fewest marks that have a chain. Each that it finds lowers the depth to
// which the rest are followed.
std::optional<Mark> ChainFinder::shortest(const Position& position, int most_links, int good_enough,
                                          Budget& budget) {
  std::optional<Mark> best;
  for (const CellIndex cell : cells_) {
    if (best && marks_[cell].count() > marks_[best->cell].count()) break;
    for (const Digit digit : position.marks(cell) - Digits::only(answer_[cell])) {
      const Mark supposed{cell, Digits::only(digit)};
      const auto links = links_of(position, supposed, most_links, budget);
      if (budget.spent()) return std::nullopt;
      if (!links) continue;
      if (*links <= good_enough) return supposed;
      best = supposed;
      most_links = *links - 1;
    }
  }
  return best;
}

std::optional<Step> ChainFinder::find(const Position& position, Level up_to, Budget& budget) {
  catch_up(position);
  trials_.resize(marks_.size());
  cells_.clear();
  for (CellIndex cell = 0; cell < marks_.size(); ++cell)
    if (!marks_[cell].empty()) cells_.push_back(cell);
  sort_by_promise(cells_);

  auto supposed = shortest(position, longest_short_chain, longest_short_chain, budget);
  if (!supposed && up_to >= Level::master)
    supposed = shortest(position, INT_MAX, longest_short_chain + 1, budget);
  return supposed
             ? std::optional(chain_of(position, *supposed, trial_of(*supposed).followed_to, budget))
             : std::nullopt;
}

std::vector<Step> ChainFinder::find_all(const Position& position, std::vector<CellIndex> cells,
                                        int most_links, std::size_t enough, Budget& budget) {
  catch_up(position);
  sort_by_promise(cells);
  std::vector<Step> steps;
  const auto refute = [&](Mark supposed) {
    if (follow(position, supposed, most_links, budget) == 0) {
      take_back(position, supposed);
      return false;
    }
    if (std::ssize(trace(position, supposed, most_links, budget).links) > most_links) return false;
    Step step = chain_of(position, supposed, most_links, budget);
    if (step.links.size() > 1) steps.push_back(std::move(step));
    return true;
  };
  int most_marks = longest_run;
  for (const CellIndex cell : cells) {
    const Digits marks = position.marks(cell);
    if (steps.size() >= enough || marks.count() > most_marks) break;
    Digits refuted;
    for (const Digit digit : marks - Digits::only(answer_[cell]))
      if (!budget.spent() && refute({cell, Digits::only(digit)})) refuted |= Digits::only(digit);
    const bool goes_at_once = refuted.several() ? refute({cell, refuted}) : !refuted.empty();
    // One chain that gives a digit is seldom bettered from a cell with more marks.
    if (goes_at_once && (marks - refuted).single() && !steps.empty()) most_marks = marks.count();
  }
  return steps;
}

}  // namespace addend::kakuro
