#include "addend/kakuro/reason/reasoner.hpp"

#include <algorithm>
#include <cstdlib>

#include "addend/kakuro/reason/premises.hpp"

namespace addend::kakuro {
namespace {

// Whether the step's technique finds, in `view`, at least what the step says.
bool finds_again(const Step& step, const RunView& view) {
  const auto found = finder_of(step.technique)(view);
  if (!found || found->digit != step.digit || found->digits != step.digits) return false;
  if (step.digit != 0) return view.cells[found->place] == step.cell;
  std::size_t covered = 0;
  std::size_t members = 0;
  for (int place = 0; place < view.open; ++place) {
    for (const Mark mark : step.remove)
      covered += mark.cell == view.cells[place] && mark.digits.within(found->remove[place]) ? 1 : 0;
    if (((found->group >> place) & 1) != 0 && step.group[members++] != view.cells[place])
      return false;
  }
  return covered == step.remove.size();
}

}  // namespace

Reasoner::Reasoner(Position position, Fill answer, Level up_to, Spot focus)
    : position_(std::move(position)),
      up_to_(up_to),
      focus_(focus),
      offers_(position_.runs().limit()),
      queued_(offers_.size()),
      chains_(std::move(answer)) {
  taken_.reserve(position_.open_count());
}

int Reasoner::distance(Spot spot) const {
  return std::abs(spot.row - focus_.row) + std::abs(spot.col - focus_.col);
}

Reasoner::Offer Reasoner::offer_of(RunIndex run) const {
  if (position_.remainder(run).open == 0) return {};
  const RunView marked = position_.view(run);
  RunView plain = marked;
  for (int place = 0; place < plain.open; ++place)
    plain.marks[place] = position_.plain(plain.cells[place]);
  const auto offer = [&](const Finding& finding) {
    const CellIndex cell = plain.cells[finding.place];
    return Offer{finding.technique, finding.digit, cell, position_.runs().size().spot(cell)};
  };

  if (const auto found = find_last_cell(plain)) return offer(*found);
  Offer best{};
  for (int place = 0; place < plain.open; ++place) {
    if (!plain.marks[place].single()) continue;
    const Offer one =
        offer({name_crossing(position_, plain.cells[place]), plain.marks[place].lowest(), place});
    if (best.digit == 0 || std::pair(one.technique, distance(one.spot)) <
                               std::pair(best.technique, distance(best.spot)))
      best = one;
  }
  if (best.digit != 0) return best;
  if (const auto found = find_only_place(plain)) return offer(*found);
  if (up_to_ == Level::easy) return {};
  if (const auto found = find_last_mark(marked)) return offer(*found);
  if (const auto found = find_required_digit(marked)) return offer(*found);
  return {};
}

void Reasoner::update_offers() {
  const auto& changed = position_.changed_runs();
  for (; changes_offered_ < changed.size(); ++changes_offered_) {
    const RunIndex run = changed[changes_offered_];
    offers_[run] = offer_of(run);
    if (offers_[run].digit == 0 || (queued_[run] & offering_bit) != 0) continue;
    queued_[run] |= offering_bit;
    offering_.push_back(run);
  }
  std::erase_if(offering_, [&](RunIndex run) {
    if (offers_[run].digit == 0) queued_[run] &= ~offering_bit;
    return offers_[run].digit == 0;
  });
}

void Reasoner::remember(RunIndex run) {
  Seen& seen = seen_.emplace_back(Seen{position_.view(run), {}});
  for (int place = 0; place < seen.view.open; ++place)
    seen.crossed_out[place] = position_.crossed_out(seen.view.cells[place]);
}

void Reasoner::take(Step step) {
  if (finder_of(step.technique) != nullptr) remember(step.run);
  kakuro::take(step, position_);
  if (step.digit != 0) focus_ = position_.runs().size().spot(step.cell);
  taken_.push_back({std::move(step), 0});
}

bool Reasoner::take_offer() {
  update_offers();
  if (offering_.empty()) return false;
  // One number sorts by technique, then distance, then run.
  static_assert(2 * longest_side <= 256 && sizeof(RunIndex) == 2);
  std::int64_t best = INT64_MAX;
  int easy = 0;
  for (const RunIndex run : offering_) {
    const Offer& offer = offers_[run];
    easy += offer.technique < Technique::last_mark ? 1 : 0;
    best = std::min(
        best,
        (((std::int64_t{static_cast<int>(offer.technique)} * 256) + distance(offer.spot)) << 16) |
            run);
  }
  const auto run = static_cast<RunIndex>(best);
  take({.technique = offers_[run].technique,
        .digit = offers_[run].digit,
        .cell = offers_[run].cell,
        .run = run});
  taken_.back().choices = easy > 0 ? easy : static_cast<int>(offering_.size());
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
    return (distance(runs.size().spot(runs[run].cell(runs[run].length / 2))) << 16) | run;
  });

  while (queue.next < queue.runs.size()) {
    const RunIndex run = queue.runs[queue.next++];
    queued_[run] &= ~bit;
    const RunView view = position_.view(run);
    const auto found = finder_of(crossing_out[which])(view);
    if (!found) continue;
    Step step{.technique = found->technique, .run = run, .digits = found->digits};
    for (int place = 0; place < view.open; ++place) {
      if (!found->remove[place].empty())
        step.remove.push_back({view.cells[place], found->remove[place]});
      if (((found->group >> place) & 1) != 0) step.group.push_back(view.cells[place]);
    }
    take(std::move(step));
    return true;
  }
  return false;
}

bool Reasoner::use_several_runs(Budget& budget) {
  auto step = find_area_total(position_, budget);
  if (!step) step = find_x_wing(position_, budget);
  if (!step) step = find_block(position_, budget);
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
         !moved && which < crossing_out.size() && facts(crossing_out[which]).level <= up_to_;
         ++which)
      moved = cross_out_in_one_run(which);
    if (!moved && (up_to_ < Level::expert || !use_several_runs(budget))) break;
    if (position_.open_count() < open) return true;
  }
  return false;
}

std::vector<Reasoner::Taken> Reasoner::useful_steps(const std::vector<Digits>& known_gone,
                                                    std::vector<Mark>& used_known) && {
  std::vector<Digits> needed(position_.digits().size());
  auto seen = seen_.rbegin();
  for (auto taken = taken_.rbegin(); taken != taken_.rend(); ++taken) {
    Step& step = taken->step;
    Seen* in_one_run = finder_of(step.technique) != nullptr ? &*seen++ : nullptr;
    for (Mark& mark : step.remove) mark.digits &= needed[mark.cell];
    std::erase_if(step.remove, [](Mark mark) { return mark.digits.empty(); });
    if (step.digit == 0 && step.remove.empty()) continue;
    if (in_one_run != nullptr)
      step.relies_on = premises(in_one_run->view, in_one_run->crossed_out,
                                [&](const RunView& view) { return finds_again(step, view); });
    for (const auto [cell, digits] : step.relies_on) {
      const Digits known = known_gone.empty() ? Digits{} : digits & known_gone[cell];
      if (!known.empty()) used_known.push_back({cell, known});
      needed[cell] |= digits - known;
    }
  }
  std::erase_if(taken_, [](const Taken& taken) {
    return taken.step.digit == 0 && taken.step.remove.empty();
  });
  return std::move(taken_);
}

}  // namespace addend::kakuro
