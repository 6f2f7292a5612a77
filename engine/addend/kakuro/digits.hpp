#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>

namespace addend::kakuro {

// 1 to 9, or 0 for none.
using Digit = std::uint8_t;

// A set of digits: bit 0 is the digit 1, bit 8 the digit 9.
class Digits {
 public:
  constexpr Digits() = default;
  constexpr Digits(std::initializer_list<int> digits) {
    for (const int digit : digits) bits_ |= only(digit).bits_;
  }

  static constexpr Digits from_bits(unsigned bits) {
    Digits digits;
    digits.bits_ = static_cast<std::uint16_t>(bits);
    return digits;
  }
  static constexpr Digits all() { return from_bits(0x1ff); }
  // The empty set for 0.
  static constexpr Digits only(int digit) { return from_bits((1U << digit) >> 1); }
  static constexpr Digits between(int low, int high) {
    if (low > 9 || high < 1) return {};
    return from_bits(((1U << (high > 9 ? 9 : high)) - 1) & (~0U << (low < 1 ? 0 : low - 1)));
  }

  [[nodiscard]] constexpr std::uint16_t bits() const { return bits_; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr bool several() const { return (bits_ & (bits_ - 1)) != 0; }
  [[nodiscard]] constexpr bool single() const { return !empty() && !several(); }
  [[nodiscard]] constexpr bool has(int digit) const { return meets(only(digit)); }
  [[nodiscard]] constexpr bool meets(Digits other) const { return (bits_ & other.bits_) != 0; }
  [[nodiscard]] constexpr bool within(Digits other) const { return (*this - other).empty(); }
  [[nodiscard]] constexpr int count() const { return facts[bits_].count; }
  [[nodiscard]] constexpr int sum() const { return facts[bits_].sum; }
  [[nodiscard]] constexpr Digit highest() const { return std::bit_width(unsigned{bits_}); }
  // 0 for the empty set: the search then stops at bit 15, and 16 wraps round to 0.
  [[nodiscard]] constexpr Digit lowest() const {
    return (std::countr_zero(bits_ | 0x8000U) + 1) & 15;
  }

  // The digits that make `sum` (at most 18) with a different digit of this set. For 12 and 3 6 8:
  // mirrored they are 7 4 2, raised by 12 - 10 they are 9 6 4, and 6 is no partner to itself.
  [[nodiscard]] constexpr Digits partners(int sum) const {
    const unsigned raised = unsigned{facts[bits_].mirror} << sum >> 10;
    const unsigned is_even = ~sum & 1U;
    return (from_bits(raised) & all()) - from_bits(is_even << (sum / 2) >> 1);
  }

  constexpr Digits operator&(Digits other) const { return from_bits(bits_ & other.bits_); }
  constexpr Digits operator|(Digits other) const { return from_bits(bits_ | other.bits_); }
  constexpr Digits operator-(Digits other) const { return from_bits(bits_ & ~other.bits_); }
  constexpr Digits& operator&=(Digits other) { return *this = *this & other; }
  constexpr Digits& operator|=(Digits other) { return *this = *this | other; }
  constexpr Digits& operator-=(Digits other) { return *this = *this - other; }
  constexpr bool operator==(const Digits&) const = default;

  struct Iterator {
    unsigned left;
    constexpr Digit operator*() const { return std::countr_zero(left) + 1; }
    constexpr void operator++() { left &= left - 1; }
    constexpr bool operator==(const Iterator&) const = default;
  };
  [[nodiscard]] constexpr Iterator begin() const { return {bits_}; }
  [[nodiscard]] static constexpr Iterator end() { return {0}; }

 private:
  struct Facts {
    std::uint16_t mirror;  // Each digit d as 10 - d.
    std::uint8_t count;
    std::uint8_t sum;
  };
  static constexpr std::array<Facts, 512> facts = [] {
    std::array<Facts, 512> table{};
    for (unsigned bits = 0; bits < 512; ++bits)
      for (unsigned bit = 0; bit < 9; ++bit)
        if (((bits >> bit) & 1) != 0) {
          table[bits].mirror |= 0x100U >> bit;
          table[bits].count += 1;
          table[bits].sum += bit + 1;
        }
    return table;
  }();

  std::uint16_t bits_ = 0;
};

}  // namespace addend::kakuro
