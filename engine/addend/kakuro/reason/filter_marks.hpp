#pragma once

#include "addend/kakuro/arrangements.hpp"
#include "addend/kakuro/reason/position.hpp"
#include "addend/kakuro/solve/run_filter.hpp"

namespace addend::kakuro {

// The solver's filter on the open cells of a run. False if it finds that there is no arrangement.
// It reads each place's marks with `get`, and hands what is left of them to `put`.
template <int length = 2, class Get, class Put>
bool filter_marks(const Remainder& run, Get get, Put put) {
  std::array<Digits, length> marks;
  if (run.open == length && run.set_count > 0) {
    for (int place = 0; place < length; ++place) marks[place] = get(place);
    marks = filter_run<length>(marks, run.left);
    if (marks[0].empty()) return false;
    for (int place = 0; place < length; ++place) put(place, marks[place]);
    return true;
  }
  if constexpr (length < longest_run) {
    return filter_marks<length + 1>(run, get, put);
  } else {
    for (int place = 0; place < run.open; ++place) marks[place] = get(place);
    if (!keep_arrangeable({marks.data(), run.open}, run.has_sum ? run.left : 0)) return false;
    for (int place = 0; place < run.open; ++place) put(place, marks[place]);
    return true;
  }
}

}  // namespace addend::kakuro
