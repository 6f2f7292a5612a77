#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "addend/kakuro/digits.hpp"

namespace addend::kakuro {

inline constexpr int longest_run = 9;
inline constexpr int highest_sum = 45;

// The ways to make one sum from a number of different digits, in dictionary order.
struct alignas(16) DigitSets {
  // There are at most 12. The rest stay empty so that vector code can load eight at a time.
  std::array<Digits, 16> sets{};
  Digits possible;  // In at least one set.
  std::uint8_t count = 0;

  [[nodiscard]] constexpr const Digits* begin() const { return sets.data(); }
  [[nodiscard]] constexpr const Digits* end() const { return sets.data() + count; }
};

// One spare row and column hold no sets, for runs that are too long and sums that are too high.
using DigitSetTable = std::array<std::array<DigitSets, highest_sum + 2>, longest_run + 2>;
extern const DigitSetTable digit_set_table;

inline const DigitSets& digit_sets(unsigned length, unsigned sum) {
  return digit_set_table[std::min<unsigned>(length, longest_run + 1)]
                        [std::min<unsigned>(sum, highest_sum + 1)];
}

constexpr int least_sum(int length) { return length * (length + 1) / 2; }
constexpr int most_sum(int length) { return length * (19 - length) / 2; }

std::vector<std::string> spelled(Digits digits);

// The sets for `sum` in `length` cells that have every digit of `with` and none of `without`.
std::vector<Digits> combinations(int length, int sum, Digits with = {}, Digits without = {});

// Why there is no such set, of that sum or of any. Empty if there is one.
std::string why_no_set(int length, std::optional<int> sum, Digits with, Digits without);

}  // namespace addend::kakuro
