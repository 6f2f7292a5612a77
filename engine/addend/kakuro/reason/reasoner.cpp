#include "addend/kakuro/reason/reasoner.hpp"

#include <algorithm>

#include "addend/kakuro/reason/premises.hpp"

namespace addend::kakuro {
namespace {

bool reads_marks_of_one_run(Technique technique) {
  return technique >= Technique::last_mark && technique <= Technique::no_arrangement;
}

// Whether the technique finds, in `view`, at least what it found before.
bool finds_again(const Finding& before, const RunView& view, Findings& found) {
  if (before.digit != 0) {
    const auto again =
        before.technique == Technique::last_mark ? find_last_mark(view) : find_required_digit(view);
    return again && again->digit == before.digit && again->place == before.place;
  }
  found.clear();
  parts_of(before.technique).find(view, found);
  return std::ranges::any_of(found, [&](const Finding& again) {
    return again.group == before.group &&
           std::ranges::equal(before.remove, again.remove, &Digits::within);
  });
}

}  // namespace

Reasoner::Reasoner(Position position, Fill answer, Level up_to, Spot focus)
    : position_(std::move(position)),
      up_to_(up_to),
      focus_(focus),
      offers_(up_to),
      queued_(position_.runs().limit()),
      chains_(std::move(answer)) {
  taken_.reserve(position_.open_count());
}

void Reasoner::remember(RunIndex run) {
  Seen& seen = seen_.emplace_back(Seen{position_.view(run), {}});
  for (int place = 0; place < seen.view.open; ++place)
    seen.crossed_out[place] = position_.crossed_out(seen.view.cells[place]);
}

void Reasoner::take(Step step) {
  if (reads_marks_of_one_run(step.technique)) remember(step.run);
  kakuro::take(step, position_);
  if (step.digit != 0) focus_ = position_.runs().size().spot(step.cell);
  taken_.push_back({std::move(step), 0});
}

bool Reasoner::take_offer() {
  auto choice = offers_.best(position_, focus_);
  if (!choice) return false;
  take(std::move(choice->step));
  taken_.back().choices = choice->choices;
  return true;
}

// Runs wait their turn in the order in which they changed, which keeps the way to a digit short.
bool Reasoner::cross_out_in_one_run(std::size_t which) {
  Queue& queue = queues_[which];
  const auto bit = static_cast<std::uint8_t>(1U << which);
  const auto& changed = position_.changed_runs();
  if (queue.next == queue.runs.size()) queue.runs.resize(queue.next = 0);
  const auto first_new = std::ssize(queue.runs);
  for (; queue.changes_seen < changed.size(); ++queue.changes_seen) {
    const RunIndex run = changed[queue.changes_seen];
    if ((queued_[run] & bit) != 0 || position_.remainder(run).open < 2) continue;
    queued_[run] |= bit;
    queue.runs.push_back(run);
  }
  const Runs& runs = position_.runs();
  std::ranges::sort(queue.runs.begin() + first_new, queue.runs.end(), {}, [&](RunIndex run) {
    return (distance(runs.size().spot(runs[run].middle()), focus_) << 16) | run;
  });

  while (queue.next < queue.runs.size()) {
    const RunIndex run = queue.runs[queue.next++];
    queued_[run] &= ~bit;
    const RunView view = position_.view(run);
    const auto [first, last] = tiers[which];
    // Most runs have nothing to show, which is quicker to see than to try each technique.
    if (first != last && unarrangeable(view) == RunMarks{}) continue;
    found_.clear();
    for (auto next = static_cast<int>(first); found_.empty() && next <= static_cast<int>(last);
         ++next)
      parts_of(static_cast<Technique>(next)).find(view, found_);
    if (found_.empty()) continue;
    take(step_of(found_.front(), run, view));
    return true;
  }
  return false;
}

bool Reasoner::use_several_runs(Budget& budget) {
  std::optional<Step> step;
  const std::vector<RunIndex> open = position_.open_runs();
  for (GridFinder* find : grid_finders)
    if (auto steps = step ? std::vector<Step>() : find(position_, open, budget); !steps.empty())
      step = std::move(steps.front());
  if (!step) step = chains_.find(position_, up_to_, budget);
  if (!step || budget.spent()) return false;
  take(std::move(*step));
  return true;
}

bool Reasoner::place_digit(Budget& budget) {
  for (const int open = position_.open_count(); open > 0 && !budget.spent();) {
    budget.spend(12);
    bool moved = take_offer();
    for (std::size_t which = 0;
         !moved && which < tiers.size() && facts(tiers[which].first).level <= up_to_; ++which)
      moved = cross_out_in_one_run(which);
    if (!moved && (up_to_ < Level::expert || !use_several_runs(budget))) break;
    if (position_.open_count() < open) return true;
  }
  return false;
}

std::vector<Reasoner::Taken> Reasoner::useful_steps() && {
  std::vector<Digits> needed(position_.digits().size());
  auto seen = seen_.rbegin();
  for (auto taken = taken_.rbegin(); taken != taken_.rend(); ++taken) {
    Step& step = taken->step;
    Seen* in_one_run = reads_marks_of_one_run(step.technique) ? &*seen++ : nullptr;
    for (Mark& mark : step.remove) mark.digits &= needed[mark.cell];
    std::erase_if(step.remove, [](Mark mark) { return mark.digits.empty(); });
    if (step.digit == 0 && step.remove.empty()) continue;
    if (in_one_run != nullptr) {
      const Finding finding = finding_of(step, in_one_run->view);
      step.relies_on =
          premises(in_one_run->view, in_one_run->crossed_out,
                   [&](const RunView& view) { return finds_again(finding, view, found_); });
    }
    for (const auto [cell, digits] : step.relies_on) needed[cell] |= digits;
  }
  std::erase_if(taken_, [](const Taken& taken) {
    return taken.step.digit == 0 && taken.step.remove.empty();
  });
  return std::move(taken_);
}

}  // namespace addend::kakuro
