#pragma once

// Quick imitations of the easy and the medium techniques, to steer the generator. They may find
// less than reason/ does, which alone certifies a level, but never more.

#include "addend/kakuro/solve/run_filter.hpp"

namespace addend::kakuro {

namespace lanes {

// Over the sets that are still alive.
struct SetSummary {
  Digits possible;
  Digits optional;  // Missing from some set.
};

template <bool reads_marks, int length>
SetSummary summarise(const std::array<Digits, length>& cells, Digits placed, Digits offered,
                     int sum) {
  const DigitSets& all = digit_set_table[length][sum];
  SetSummary summary;
  for (int first = 0; first < all.count; first += 8) {
    const Lanes sets = load(all.begin() + first);
    Lanes dead = (~sets & placed.bits()) | is_empty(sets);
    if constexpr (reads_marks) {
      dead |= sets & (Digits::all() - offered).bits();
      for (const Digits cell : cells) dead |= is_empty(sets & cell.bits());
    }
    const Lanes both = unions(sets & is_empty(dead), ~sets & is_empty(dead), Lanes{}, Lanes{});
    summary.possible |= Digits::from_bits(both[0]);
    summary.optional |= Digits::from_bits(both[1]);
  }
  return summary;
}

}  // namespace lanes

// A cell with one candidate counts as filled. The run must have an arrangement.
template <bool medium, int length>
std::array<Digits, length> filter_like_a_person(std::array<Digits, length> cells, int sum) {
  if constexpr (medium && length == 2) return filter_run<2>(cells, sum);
  for (Digits known = Digits::all();;) {
    Digits placed;
    Digits once;
    Digits twice;
    for (const Digits cell : cells) {
      placed |= cell.several() ? Digits{} : cell;
      twice |= once & cell;
      once |= cell;
    }
    if (placed == known) return cells;
    known = placed;
    const auto [possible, optional] = lanes::summarise<medium, length>(cells, placed, once, sum);
    const bool counts_required = medium || !possible.meets(optional);
    const Digits one_place = counts_required ? possible - optional - twice : Digits{};
    for (Digits& cell : cells) {
      const Digits kept = cell.meets(one_place) ? cell & one_place : (cell & possible) - placed;
      cell = cell.several() ? kept : cell;
    }
    if (medium && placed.count() == length - 2) {
      std::array<Digits*, length + 1> open{};
      int count = 0;
      for (Digits& cell : cells) {
        open[count] = &cell;
        count += cell.within(placed) ? 0 : 1;
      }
      const auto pair = filter_run<2>({*open[0], *open[1]}, sum - placed.sum());
      *open[0] = pair[0];
      *open[1] = pair[1];
    }
  }
}

}  // namespace addend::kakuro
