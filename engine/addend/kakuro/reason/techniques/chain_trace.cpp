// From a supposition that fails to the links that it needs.

#include <algorithm>
#include <climits>

#include "addend/kakuro/reason/premises.hpp"
#include "addend/kakuro/reason/techniques/chain.hpp"

namespace addend::kakuro {

// Works back from the contradiction that `follow` has just come to, keeping only the links that it
// needs, and takes the supposition back. With `count_to`, the links are only to be counted, and no
// further than one past that.
Step ChainFinder::trace(const Position& position, Mark supposed, std::optional<int> count_to,
                        Budget& budget) {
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
      const bool is_supposed = cell == supposed.cell;
      by_chain[place] = (is_supposed ? supposed.digits : position.marks(cell)) - marks_[cell];
      by_steps[place] = is_supposed ? Digits{} : position.crossed_out(cell);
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

}  // namespace addend::kakuro
