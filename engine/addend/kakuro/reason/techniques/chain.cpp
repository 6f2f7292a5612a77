#include "addend/kakuro/reason/techniques/chain.hpp"

#include <algorithm>
#include <bitset>
#include <climits>

#include "addend/core/dispatch.hpp"
#include "addend/kakuro/reason/filter_marks.hpp"
#include "addend/kakuro/reason/phrases.hpp"
#include "addend/kakuro/reason/premises.hpp"
#include "addend/kakuro/reason/techniques.hpp"

namespace addend::kakuro {

void ChainFinder::catch_up(const Position& position) {
  const Runs& runs = position.runs();
  trials_.resize(runs.size().cells());
  marks_.resize(trials_.size());
  needed_.resize(trials_.size());
  changed_at_.resize(runs.limit());
  waiting_.resize(runs.limit());
  views_.resize(runs.limit());
  while (changes_seen_ < position.changed_runs().size()) {
    const RunIndex run = position.changed_runs()[changes_seen_++];
    changed_at_[run] = changes_seen_;
    views_[run] = position.view(run);
    for (const CellIndex cell : runs[run]) marks_[cell] = position.marks(cell);
  }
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
  int failed_at = 0;
  for (looks_ = 0; looks_ < queue_.size() && failed_at == 0; ++looks_) {
    const RunIndex run = queue_[looks_].first;
    const int depth = queue_[looks_].second;
    if (depth > deepest) break;
    waiting_[run] = 0;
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
  budget.spend(2 * static_cast<Work>(looks_));
  for (std::size_t left = looks_; left < queue_.size(); ++left) waiting_[queue_[left].first] = 0;
  return failed_at;
}

void ChainFinder::take_back(const Position& position, Mark supposed) {
  for (const Loss& loss : losses_) marks_[loss.mark.cell] |= loss.mark.digits;
  marks_[supposed.cell] = position.marks(supposed.cell);
}

// Works back from the contradiction, keeping only the links that it needs. With `count_to`, the
// links are only to be counted, and no further than one past that.
Step ChainFinder::trace(const Position& position, Mark supposed, std::optional<int> count_to,
                        Budget& budget) {
  follow(position, supposed, INT_MAX, budget);
  Step step{.remove = {supposed}};
  for (std::size_t look = looks_; look-- > 0;) {
    const bool is_last = look + 1 == looks_;
    Link link{.run = queue_[look].first};
    for (; !losses_.empty() && losses_.back().look == look; losses_.pop_back()) {
      const auto [cell, digits] = losses_.back().mark;
      marks_[cell] |= digits;
      if (digits.meets(needed_[cell]))
        link.remove.insert(link.remove.begin(), {cell, digits & needed_[cell]});
      needed_[cell] -= digits;
    }
    if ((!is_last && link.remove.empty()) || std::ssize(step.links) > count_to.value_or(INT_MAX))
      continue;

    RunView view = views_[link.run];
    std::array<Digits, longest_run> wanted{};
    std::array<Digits, longest_run> by_chain{};
    std::array<Digits, longest_run> by_steps{};
    for (int place = 0; place < view.open; ++place) {
      const CellIndex cell = view.cells[place];
      view.marks[place] = marks_[cell];
      for (const Mark mark : link.remove)
        wanted[place] |= mark.cell == cell ? mark.digits : Digits{};
      if (cell == supposed.cell) continue;
      by_chain[place] = position.marks(cell) - marks_[cell];
      by_steps[place] = position.crossed_out(cell);
    }
    const auto still_follows = [&](RunView looser) {
      budget.spend(1);
      if (!looser.filter()) return true;
      for (int place = 0; place < looser.open; ++place)
        if (looser.marks[place].meets(wanted[place])) return false;
      return !is_last;
    };
    for (const Mark mark : premises(view, by_chain, still_follows))
      needed_[mark.cell] |= mark.digits;
    if (!count_to) {
      for (const Mark mark : premises(view, by_steps, still_follows))
        step.relies_on.push_back(mark);
      step.runs.push_back(link.run);
    }
    step.links.push_back(std::move(link));
  }
  take_back(position, supposed);
  std::ranges::reverse(step.links);
  step.technique = std::ssize(step.links) <= longest_short_chain ? Technique::short_chain
                                                                 : Technique::long_chain;
  return step;
}

// The depth at which the supposition fails, or 0 if it holds as far as `deepest`.
int ChainFinder::depth_of(const Position& position, Mark supposed, int deepest, Budget& budget) {
  Trial& trial = trial_of(supposed);
  budget.spend(1);
  if (is_current(trial) && (trial.depth > 0 || trial.holds_to >= deepest)) return trial.depth;
  trial.made_at = changes_seen_;
  trial.depth = follow(position, supposed, deepest, budget);
  take_back(position, supposed);
  trial.holds_to = queue_.back().second <= deepest ? INT_MAX : deepest;
  trial.links = 0;
  trial.counted_all = false;
  trial.reached.clear();
  for (const auto& [run, depth] : queue_) trial.reached.push_back(run);
  return trial.depth;
}

// Each chain that it finds lowers the depth to which the rest are followed.
std::optional<Mark> ChainFinder::shortest(const Position& position, int most_links, int good_enough,
                                          Budget& budget) {
  std::optional<Mark> best;
  for (const CellIndex cell : cells_)
    for (const Digit digit : position.marks(cell) - Digits::only(answer_[cell])) {
      const Mark supposed{cell, Digits::only(digit)};
      const int depth = depth_of(position, supposed, most_links, budget);
      if (budget.spent()) return std::nullopt;
      if (depth == 0 || depth > most_links) continue;
      Trial& trial = trial_of(supposed);
      int& links = trial.links;
      if (links <= most_links && !trial.counted_all) {
        links = static_cast<int>(trace(position, supposed, most_links, budget).links.size());
        trial.counted_all = links <= most_links;
      }
      if (links > most_links) continue;
      if (links <= good_enough) return supposed;
      best = supposed;
      most_links = links - 1;
    }
  return best;
}

std::optional<Step> ChainFinder::find(const Position& position, Level up_to, Budget& budget) {
  catch_up(position);
  // A cell with few marks is the likeliest to give a digit.
  cells_.clear();
  for (CellIndex cell = 0; cell < marks_.size(); ++cell)
    if (!marks_[cell].empty()) cells_.push_back(cell);
  std::ranges::sort(cells_, {},
                    [&](CellIndex cell) { return (marks_[cell].count() << 16) | cell; });

  auto supposed = shortest(position, longest_short_chain, longest_short_chain, budget);
  if (!supposed && up_to >= Level::master)
    supposed = shortest(position, INT_MAX, longest_short_chain + 1, budget);
  return supposed ? std::optional(trace(position, *supposed, {}, budget)) : std::nullopt;
}

std::vector<std::string> link_sentences(const Step& step, const Position& position) {
  std::vector<std::string> sentences;
  std::vector<Mark> gone;
  for (const Link& link : step.links) {
    gone.insert(gone.end(), link.remove.begin(), link.remove.end());
    const auto left_in = [&](CellIndex cell) {
      Digits left = cell == step.remove[0].cell ? step.remove[0].digits : position.marks(cell);
      for (const Mark mark : gone)
        if (mark.cell == cell) left -= mark.digits;
      return left;
    };
    std::vector<std::string> clauses;
    for (const Mark mark : link.remove) {
      const Digits left = left_in(mark.cell);
      const bool say_left = left.count() <= mark.digits.count() + 1;
      clauses.push_back(fmt::format("{} {} {}", cell_name(position, mark.cell),
                                    say_left ? "is" : "is not",
                                    one_of(say_left ? left : mark.digits)));
    }
    if (!clauses.empty()) {
      sentences.push_back(
          fmt::format("Then in {}, {}.", run_name(position, link.run), listed(clauses)));
      continue;
    }
    const RunView run = position.view(link.run);
    std::bitset<128> totals = 1;
    for (int place = 0; place < run.open; ++place) {
      const Digits left = left_in(run.cells[place]);
      clauses.push_back(
          fmt::format("{} ({})", cell_name(position, run.cells[place]), one_of(left)));
      const auto before = std::exchange(totals, 0);
      for (const Digit digit : left) totals |= before << digit;
    }
    sentences.push_back(fmt::format(
        "But then {} cannot {}{}{}.", listed(clauses),
        !run.has_sum         ? "fill "
        : run.placed.empty() ? "make "
                             : fmt::format("make the last {} of ", run.left),
        run_name(position, link.run), !run.has_sum || totals[run.left] ? " without a repeat" : ""));
  }
  return sentences;
}

std::string say_chain(const Step& step, const Position& position) {
  std::string text = fmt::format("Suppose {} is {}. ", cell_name(position, step.remove[0].cell),
                                 step.remove[0].digits.lowest());
  for (const std::string& link : link_sentences(step, position)) text += link + ' ';
  return fmt::format("{}So {}.", text, what_goes(step, position));
}

}  // namespace addend::kakuro
