#pragma once

#include <array>
#include <vector>

#include "addend/kakuro/reason/position.hpp"

namespace addend::kakuro {

// Which of the marks that are `gone` from a run a deduction cannot do without. The others are put
// back into `view`, one at a time, for as long as the deduction `still_follows`.
std::vector<Mark> premises(RunView& view, const std::array<Digits, longest_run>& gone,
                           auto still_follows) {
  std::vector<Mark> needed;
  for (int place = 0; place < view.open; ++place) {
    const auto put_back = [&](Digits digits) {
      view.marks[place] |= digits;
      const bool follows = still_follows(view);
      if (!follows) view.marks[place] -= digits;
      return follows;
    };
    if (gone[place].empty() || (gone[place].several() && put_back(gone[place]))) continue;
    Mark mark{view.cells[place], {}};
    for (const Digit digit : gone[place])
      if (!put_back(Digits::only(digit))) mark.digits |= Digits::only(digit);
    if (!mark.digits.empty()) needed.push_back(mark);
  }
  return needed;
}

}  // namespace addend::kakuro
