#pragma once

#include "addend/kakuro/arrangements.hpp"
#include "addend/kakuro/reason/position.hpp"
#include "addend/kakuro/solve/run_filter.hpp"

namespace addend::kakuro {

// The solver's filter on the open cells of a run. False if it finds that there is no arrangement.
template <int length = 2>
bool filter_marks(const Remainder& run, std::array<Digits, longest_run>& marks) {
  if (run.open == length && run.set_count > 0) {
    std::array<Digits, length> before;
    for (int place = 0; place < length; ++place) before[place] = marks[place];
    const auto after = filter_run<length>(before, run.left);
    for (int place = 0; place < length; ++place) marks[place] = after[place];
    return !after[0].empty();
  }
  if constexpr (length < longest_run) return filter_marks<length + 1>(run, marks);
  return keep_arrangeable({marks.data(), run.open}, run.has_sum ? run.left : 0);
}

}  // namespace addend::kakuro
