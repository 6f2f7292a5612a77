#include "addend/kakuro/guide/planner.hpp"

#include <algorithm>

#include "addend/core/lists.hpp"
#include "addend/kakuro/reason/techniques/chain.hpp"

namespace addend::kakuro {
namespace {

constexpr int cheapest_digit = least_effort(Technique::last_mark);
constexpr int cheapest_step = least_effort(Technique::partner);
constexpr int cheapest_across_runs = least_effort(Technique::area_total);
// Long chains are slow to find and to follow, so they are looked for only where nothing else helps:
// with twice the links each time, up to a limit and then with none, until a round has enough.
constexpr int longest_limit_on_links = 16;
constexpr std::size_t enough_long_chains = 8;
constexpr std::size_t usual_needs = 24;  // Room for so many saves growing most lists.
constexpr Work work_of_a_look = 2;
constexpr Work work_of_all_techniques = 60;

}  // namespace

Planner::Planner(const Position& position, const Fill& answer, Level up_to, Spot focus,
                 std::span<const RunIndex> region)
    : position_(position),
      answer_(answer),
      up_to_(up_to),
      focus_(focus),
      region_(region),
      in_region_(position.runs().limit()),
      prices_(answer.size()),
      touching_(in_region_.size()) {
  for (const RunIndex run : region) in_region_[run] = true;
}

int Planner::effort_of_all(const Needs& needs) const {
  int effort = 0;
  for (const int node : needs) effort += nodes_[node].effort;
  return effort;
}

RunView Planner::view_after(RunIndex run, const Needs& needs) const {
  RunView view = position_.view(run);
  const Direction direction = position_.runs()[run].direction;
  for (const int node : needs)
    for (const auto [cell, digits] : nodes_[node].step.remove)
      if (position_.runs().through(cell)[direction] == run)
        view.marks[std::ranges::find(view.cells, cell) - view.cells.begin()] -= digits;
  return view;
}

Planner::Needs Planner::needs_of(std::span<const int> nodes) const {
  if (nodes.size() == 1) return nodes_[nodes.front()].needs;
  Needs needs;
  needs.reserve(usual_needs);
  for (const int node : nodes)
    needs.insert(needs.end(), nodes_[node].needs.begin(), nodes_[node].needs.end());
  return sorted_once(std::move(needs));
}

std::vector<int> Planner::owners_of(std::span<const Mark> marks) const {
  std::vector<int> owners;
  owners.reserve(marks.size() * longest_run);
  for (const auto [cell, digits] : marks)
    for (const Digit digit : digits)
      if (const int node = prices_[cell][digit - 1].node; node >= 0) owners.push_back(node);
  return sorted_once(std::move(owners));
}

bool Planner::is_cheaper(std::span<const Mark> marks, int effort) const {
  if (effort + cheapest_digit > best_effort_) return false;
  for (const auto [cell, digits] : marks)
    for (const Digit digit : digits)
      if (effort < prices_[cell][digit - 1].effort) return true;
  return false;
}

bool Planner::is_cheaper(const RunMarks& marks, const RunView& run, int effort) const {
  for (int place = 0; place < run.open; ++place)
    if (is_cheaper(std::array{Mark{run.cells[place], marks[place]}}, effort)) return true;
  return false;
}

// Drops the dearest of `nodes` first, as long as the run that the rest leave would `suffice`.
Planner::Needs Planner::fewest_of(std::vector<int> nodes, RunIndex run, auto suffice) const {
  std::ranges::sort(nodes, {},
                    [&](int node) { return std::pair(effort_of_all(nodes_[node].needs), node); });
  for (auto place = std::ssize(nodes); place-- > 0;) {
    const int node = nodes[place];
    nodes.erase(nodes.begin() + place);
    if (!suffice(view_after(run, nodes))) nodes.insert(nodes.begin() + place, node);
  }
  return needs_of(nodes);
}

int Planner::add_node(Step step, int effort, Needs needs) {
  needs.push_back(static_cast<int>(nodes_.size()));
  return nodes_.emplace_back(std::move(step), effort, std::move(needs)).needs.back();
}

void Planner::offer(Step step, int effort, const Needs& needs) {
  const int total = effort_of_all(needs) + effort;
  const CellIndex target = target_of(step);
  if (step.digit != 0) return offer_digit(target, 0, nodes_[add_node(step, effort, needs)].needs);
  if (!is_cheaper(step.remove, total)) return;
  const int node = add_node(std::move(step), effort, needs);
  for (const auto [cell, digits] : nodes_[node].step.remove)
    for (const Digit digit : digits)
      if (Price& price = prices_[cell][digit - 1]; total < price.effort) price = {total, node};
  waiting_.emplace(total, distance(position_.runs().size().spot(target), focus_), node);
}

void Planner::offer_digit(CellIndex cell, int effort, const Needs& needs) {
  const std::pair worth(effort_of_all(needs) + effort,
                        distance(position_.runs().size().spot(cell), focus_));
  if (worth >= std::pair(best_effort_, best_distance_)) return;
  std::tie(best_effort_, best_distance_) = worth;
  best_ = needs;
}

void Planner::look(RunIndex run, const Needs& needs, Budget& budget) {
  const int spent = effort_of_all(needs);
  if (spent + cheapest_digit > best_effort_) return;
  budget.spend(work_of_a_look);
  const RunView view = view_after(run, needs);
  if (const auto digit = find_last_mark(view).or_else([&] { return find_required_digit(view); }))
    return offer_digit(view.cells[digit->place], effort_of(*digit, view).value_or(0), needs);
  if (!is_cheaper(view.marks, view, spent + cheapest_step) ||
      !is_cheaper(unarrangeable(view), view, spent + cheapest_step))
    return;

  budget.spend(work_of_all_techniques);
  for (const Finding& finding : findings_in(view, up_to_, best_effort_ - spent - cheapest_digit)) {
    const int least = spent + least_effort(finding.technique);
    if (!is_cheaper(finding.remove, view, least)) continue;
    if (const auto effort = effort_of(finding, view))
      offer(step_of(finding, run, view), *effort, needs);
  }
}

void Planner::look_with_all(RunIndex run, int newest, Budget& budget) {
  const RunView before = position_.view(run);
  const std::vector<int> all = owners_of(as_list(before.marks, before));
  if (all.size() < 3) return look(run, needs_of(all), budget);
  const RunView view = view_after(run, all);
  std::vector<Needs> choices{needs_of(all)};
  const auto gives_a_digit = [](const RunView& narrowed) {
    return find_last_mark(narrowed) || find_required_digit(narrowed);
  };
  if (gives_a_digit(view)) choices.push_back(fewest_of(all, run, gives_a_digit));

  const int least = effort_of_all(nodes_[newest].needs) + cheapest_step;
  const RunMarks gone = is_cheaper(view.marks, view, least) ? unarrangeable(view) : RunMarks{};
  for (int place = 0; place < view.open; ++place)
    for (const Digit digit : gone[place]) {
      if (!is_cheaper(std::array{Mark{view.cells[place], Digits::only(digit)}}, least)) continue;
      budget.spend(work_of_a_look * std::ssize(all));
      choices.push_back(fewest_of(all, run, [&](const RunView& narrowed) {
        return unarrangeable(narrowed)[place].has(digit);
      }));
    }
  for (const Needs& needs : sorted_once(std::move(choices))) look(run, needs, budget);
}

void Planner::take_up(int node, Budget& budget) {
  if (!std::ranges::contains(owners_of(nodes_[node].step.remove), node)) return;
  std::vector<RunIndex> touched;
  for (const Mark mark : nodes_[node].step.remove)
    for (const RunIndex run : position_.runs().through(mark.cell))
      if (in_region_[run]) touched.push_back(run);
  for (const RunIndex run : sorted_once(std::move(touched))) {
    look(run, needs_of(std::array{node}), budget);
    for (const int other : touching_[run])
      if (!std::ranges::contains(nodes_[node].needs, other))
        look(run, needs_of(std::array{node, other}), budget);
    touching_[run].push_back(node);
    look_with_all(run, node, budget);
  }
}

void Planner::take_up_below(int effort, Budget& budget) {
  while (!waiting_.empty() && !budget.spent()) {
    const auto [total, nearness, node] = waiting_.top();
    if (total >= effort || total + cheapest_digit > best_effort_) return;
    waiting_.pop();
    take_up(node, budget);
  }
}

void Planner::offer_all(std::vector<Step> steps) {
  for (Step& step : steps) {
    const int effort = effort_of(step, position_);
    const Needs needs = needs_of(owners_of(step.relies_on));
    offer(std::move(step), effort, needs);
  }
}

void Planner::look_across_runs(const Position& position, int most_links, Budget& budget) {
  for (GridFinder* find : grid_finders) offer_all(find(position, region_, budget));
  const std::size_t enough = most_links > longest_short_chain ? enough_long_chains : SIZE_MAX;
  most_links = std::min(most_links,
                        (best_effort_ - least_effort(Technique::short_chain)) / effort_of_a_link);
  if (most_links < 2) return;
  offer_all(ChainFinder(answer_).find_all(position, cells_of(region_, position.runs()), most_links,
                                          enough, budget));
}

// Without the marks that are cheap enough to leave room for a step across runs.
Position Planner::with_what_is_found() const {
  Position position = position_;
  for (const Node& node : nodes_)
    for (const auto [cell, digits] : node.step.remove)
      for (const Digit digit : digits& position.marks(cell))
        if (prices_[cell][digit - 1].effort < best_effort_ - cheapest_across_runs)
          position.cross_out({cell, Digits::only(digit)});
  return position;
}

std::vector<Step> Planner::plan(Budget& budget) && {
  // A partner often gives a digit, which spares most of the looking at longer runs.
  for (const bool pairs : {true, false}) {
    for (const RunIndex run : region_)
      if ((position_.remainder(run).open == 2) == pairs) look(run, {}, budget);
    take_up_below(cheapest_step + 1, budget);
  }
  take_up_below(cheapest_across_runs, budget);
  int most_links = longest_short_chain;
  if (up_to_ >= Level::expert && best_effort_ > cheapest_across_runs)
    look_across_runs(position_, most_links, budget);
  take_up_below(INT_MAX, budget);

  // One round may better a way that is known. Without one, they go on while they find anything.
  while (up_to_ >= Level::expert && best_effort_ > cheapest_step + cheapest_across_runs &&
         !budget.spent()) {
    const bool has_a_way = best_effort_ != INT_MAX;
    const std::size_t known = nodes_.size();
    look_across_runs(with_what_is_found(), most_links, budget);
    take_up_below(INT_MAX, budget);
    if (has_a_way || (best_effort_ != INT_MAX && most_links > longest_short_chain)) break;
    if (nodes_.size() > known) continue;
    if (up_to_ == Level::expert || most_links == INT_MAX) break;
    most_links = most_links < longest_limit_on_links ? 2 * most_links : INT_MAX;
  }

  std::vector<Step> steps;
  steps.reserve(best_.size());
  for (const int node : best_) steps.push_back(std::move(nodes_[node].step));
  return steps;
}

}  // namespace addend::kakuro
