// A set is out if it needs a digit that no cell can hold, or has nothing for some cell. Digits that
// are only in such sets go.

#include <bit>

#include "addend/kakuro/reason/phrases.hpp"
#include "addend/kakuro/reason/techniques.hpp"

namespace addend::kakuro {
namespace {

Digits on_offer(const RunView& run) {
  Digits offered;
  for (const Digits marks : run.all_marks()) offered |= marks;
  return offered;
}

std::string why_not_supplied(const Position& position, const RunView& run, const Sets& sets) {
  // Sets that fail for the same reason are named together.
  Sets lacking;
  Digits lacked;
  std::array<Sets, longest_run> starving{};
  for (const Digits set : sets) {
    if (const Digits missing = set - on_offer(run); missing.empty()) {
      starving[std::countr_one(run.places(set))].add(set);
    } else {
      lacking.add(set);
      if (!missing.meets(lacked)) lacked |= Digits::only(missing.lowest());
    }
  }
  std::vector<std::string> reasons;
  if (lacking.count > 0)
    reasons.push_back(fmt::format("{} (no cell can be {})", one_of(lacking), one_of(lacked)));
  for (int place = 0; place < run.open; ++place)
    if (starving[place].count > 0)
      reasons.push_back(fmt::format("{} ({} must be {})", one_of(starving[place]),
                                    cell_name(position, run.cells[place]),
                                    one_of(run.marks[place])));
  return listed(reasons, "or");
}

}  // namespace

Sets supplied_sets(const RunView& run) {
  const Digits offered = on_offer(run);
  Sets supplied;
  for (const Digits set : run.sets())
    if (set.within(offered) && std::popcount(run.places(set)) == run.open) supplied.add(set);
  return supplied;
}

std::optional<Finding> find_unsupplied_sets(const RunView& run) {
  if (run.open < 3 || run.set_count < 2) return std::nullopt;
  Finding finding{.technique = Technique::unsupplied_sets};
  finding.remove.fill(Digits::all() - supplied_sets(run).possible());
  return finding.if_it_removes(run);
}

std::string why_needed(const Position& position, RunIndex index, Digits digits) {
  const RunView run = position.view(index);
  Sets with;
  Sets without;
  for (const Digits set : run.sets()) (digits.within(set) ? with : without).add(set);
  const std::string needs = digits.single() ? with_article(digits.lowest()) : all_of(digits);
  if (without.count == 0)
    return fmt::format("{} is {}, so it needs {}.", task_name(position, index), one_of(with),
                       needs);
  return fmt::format("{} cannot be {}. That leaves {}, so it needs {}.", task_name(position, index),
                     why_not_supplied(position, run, without), one_of(with), needs);
}

std::string say_unsupplied_sets(const Step& step, const Position& position) {
  const RunView run = position.view(step.run);
  Digits going;
  for (const Mark mark : step.remove) going |= mark.digits;
  Sets users;
  for (const Digits set : run.sets())
    if (set.meets(going)) users.add(set);
  return fmt::format("{} cannot be {}. No other set has {}, so {}.", task_name(position, step.run),
                     why_not_supplied(position, run, users), one_of(going),
                     what_goes(step, position));
}

}  // namespace addend::kakuro
