#pragma once

// What one run's sum says about its cells, without a branch.
//
// Each 16-bit lane of a vector holds one digit set of the sum, and each cell has a vector:
//
//                    lane 0   lane 1   lane 2       9 in three cells
//     the set         126      135      234
//     cell 1, 12      12       1        2
//     cell 2, 13      1        13       3
//     cell 3, 456     6        5        4
//
// In a lane the set is known, so a cell with one digit takes it from the others, and a digit with
// one place takes that place. A lane dies if a cell is left empty or a digit has no place. What a
// cell may still hold is the union of its living lanes. This is exact for up to three cells; in
// longer runs it can miss pairs and triples, which costs the search little.

#include <array>
#include <cstdint>
#include <cstring>

#include "addend/kakuro/digit_sets.hpp"

namespace addend::kakuro {

// 128 bits: the width that SSE2, NEON and WebAssembly share. Few sums have more than eight sets.
using Lanes = std::uint16_t __attribute__((vector_size(16)));

static_assert(sizeof(Lanes) == 8 * sizeof(Digits) && sizeof DigitSets::sets == 2 * sizeof(Lanes));

template <int length>
using RunLanes = std::array<Lanes, length>;

namespace lanes {

inline Lanes is_empty(Lanes digits) { return static_cast<Lanes>(digits == 0); }
inline Lanes has_no_choice(Lanes digits) { return is_empty(digits & (digits - 1)); }

inline Lanes load(const Digits* sets) {
  Lanes loaded;
  std::memcpy(&loaded, sets, sizeof loaded);
  return loaded;
}

// A cell with one digit takes it from the others. Returns the digits that two such cells claim.
template <int length>
Lanes remove_taken(RunLanes<length>& cells) {
  Lanes taken{};
  Lanes clash{};
  RunLanes<length> own;
  for (int place = 0; place < length; ++place) {
    own[place] = cells[place] & has_no_choice(cells[place]);
    clash |= taken & own[place];
    taken |= own[place];
  }
  for (int place = 0; place < length; ++place) cells[place] = (cells[place] & ~taken) | own[place];
  return clash;
}

// A digit with one place takes that place.
template <int length>
void take_only_places(RunLanes<length>& cells) {
  Lanes once{};
  Lanes twice{};
  for (const Lanes cell : cells) {
    twice |= once & cell;
    once |= cell;
  }
  for (Lanes& cell : cells) {
    const Lanes only_here = cell & ~twice;
    cell = only_here | (cell & is_empty(only_here));
  }
}

template <int length>
void drop_dead(RunLanes<length>& cells, Lanes sets, Lanes clash) {
  Lanes placed{};
  for (const Lanes cell : cells) {
    placed |= cell;
    clash |= is_empty(cell);
  }
  const Lanes alive = is_empty(clash | (placed ^ sets));
  for (Lanes& cell : cells) cell &= alive;
}

template <int length>
RunLanes<length> within_sets(const std::array<Digits, length>& candidates, Lanes sets) {
  RunLanes<length> cells;
  for (int place = 0; place < length; ++place) cells[place] = sets & candidates[place].bits();
  Lanes clash = remove_taken<length>(cells);
  take_only_places<length>(cells);
  if constexpr (length > 3) clash |= remove_taken<length>(cells);
  drop_dead<length>(cells, sets, clash);
  return cells;
}

// The union over the lanes of each of four vectors, in lanes 0 to 3.
inline Lanes unions(Lanes a, Lanes b, Lanes c, Lanes d) {
  const auto pair = [](Lanes x, Lanes y) {
    return __builtin_shufflevector(x, y, 0, 8, 1, 9, 2, 10, 3, 11) |
           __builtin_shufflevector(x, y, 4, 12, 5, 13, 6, 14, 7, 15);
  };
  const Lanes ab = pair(a, b);
  const Lanes cd = pair(c, d);
  const Lanes four = __builtin_shufflevector(ab, cd, 0, 1, 8, 9, 2, 3, 10, 11) |
                     __builtin_shufflevector(ab, cd, 4, 5, 12, 13, 6, 7, 14, 15);
  return four | __builtin_shufflevector(four, four, 4, 5, 6, 7, 4, 5, 6, 7);
}

template <int length>
std::array<Digits, length> unions(const RunLanes<length>& cells) {
  std::array<Digits, length> result;
  const auto at = [&](int place) { return cells[place < length ? place : length - 1]; };
  for (int first = 0; first < length; first += 4) {
    const Lanes four = unions(at(first), at(first + 1), at(first + 2), at(first + 3));
    for (int lane = 0; lane < 4 && first + lane < length; ++lane)
      result[first + lane] = Digits::from_bits(four[lane]);
  }
  return result;
}

}  // namespace lanes

// The candidates that survive. All are empty if the run cannot be completed.
template <int length>
std::array<Digits, length> filter_run(const std::array<Digits, length>& candidates, int sum) {
  if constexpr (length == 2) {
    return {candidates[0] & candidates[1].partners(sum),
            candidates[1] & candidates[0].partners(sum)};
  } else {
    const DigitSets& sets = digit_set_table[length][sum];
    auto cells = lanes::within_sets<length>(candidates, lanes::load(sets.begin()));
    if ((length == 4 || length == 5) && sets.count > 8) {
      const auto more = lanes::within_sets<length>(candidates, lanes::load(sets.begin() + 8));
      for (int place = 0; place < length; ++place) cells[place] |= more[place];
    }
    return lanes::unions<length>(cells);
  }
}

}  // namespace addend::kakuro
