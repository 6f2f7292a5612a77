#pragma once

#include <array>
#include <cstdint>

#include "addend/kakuro/digits.hpp"

namespace addend::kakuro {

// How undecided a cell with these candidates is, in tenths of a bit.
inline int doubt(Digits candidates) {
  static constexpr std::array<std::uint8_t, 512> table = [] {
    constexpr std::array<std::uint8_t, 10> by_count{0, 0, 10, 15, 20, 23, 25, 28, 30, 31};
    std::array<std::uint8_t, 512> by_bits{};
    for (unsigned bits = 0; bits < 512; ++bits)
      by_bits[bits] = by_count[Digits::from_bits(bits).count()];
    return by_bits;
  }();
  return table[candidates.bits()];
}

}  // namespace addend::kakuro
