#include "addend/kakuro/arrangements.hpp"

#include <array>
#include <cstdint>

#include "addend/core/dispatch.hpp"
#include "addend/kakuro/digit_sets.hpp"

namespace addend::kakuro {
namespace {

// A family of digit sets, one bit for each of the 512. A set's digits 1 to 6 pick the bit and its
// digits 7 to 9 the word, so putting a digit into every set at once is a shift or a move of words.
struct Family {
  std::array<std::uint64_t, 8> words{};

  void insert(Digits set) { words[set.bits() / 64] |= std::uint64_t{1} << (set.bits() % 64); }
};

// The bits of a word whose sets lack the digit.
constexpr std::array<std::uint64_t, 7> lacks{0,
                                             0x5555555555555555,
                                             0x3333333333333333,
                                             0x0f0f0f0f0f0f0f0f,
                                             0x00ff00ff00ff00ff,
                                             0x0000ffff0000ffff,
                                             0x00000000ffffffff};

// The sets that lack the digit, with it put in (`grow`); or those that have it, with it taken out.
template <int digit, bool grow>
Family shifted(const Family& from) {
  constexpr unsigned bit = Digits::only(digit).bits();
  Family to;
  for (unsigned word = 0; word < 8; ++word) {
    if constexpr (digit <= 6)
      to.words[word] = grow ? (from.words[word] & lacks[digit]) << bit
                            : (from.words[word] >> bit) & lacks[digit];
    else if (((word & (bit / 64)) != 0) == grow)
      to.words[word] = from.words[word ^ (bit / 64)];
  }
  return to;
}

template <int digit = 1>
void grow(const Family& from, Digits digits, Family& to) {
  if (digits.has(digit)) {
    const Family grown = shifted<digit, true>(from);
    for (unsigned word = 0; word < 8; ++word) to.words[word] |= grown.words[word];
  }
  if constexpr (digit < 9) grow<digit + 1>(from, digits, to);
}

// Takes each digit out of the sets `after` a cell, and keeps it if that gives a set `before` it.
template <int digit = 1>
void shrink(const Family& after, const Family& before, Digits& digits, Family& useful) {
  if (digits.has(digit)) {
    const Family shrunk = shifted<digit, false>(after);
    std::uint64_t any = 0;
    for (unsigned word = 0; word < 8; ++word) {
      useful.words[word] |= shrunk.words[word];
      any |= shrunk.words[word] & before.words[word];
    }
    digits -= Digits::only(any == 0 ? digit : 0);
  }
  if constexpr (digit < 9) shrink<digit + 1>(after, before, digits, useful);
}

}  // namespace

// Forwards, the sets that the first cells can hold; backwards, those that the rest can complete.
ADDEND_HOT bool keep_arrangeable(std::span<Digits> cells, int sum) {
  if (cells.size() > longest_run) return false;
  std::array<Family, longest_run + 1> held;
  held[0].insert({});
  for (std::size_t place = 0; place < cells.size(); ++place)
    grow(held[place], cells[place], held[place + 1]);

  Family wanted = sum == 0 ? held[cells.size()] : Family{};
  for (const Digits set : digit_sets(cells.size(), sum)) wanted.insert(set);
  for (std::size_t place = cells.size(); place-- > 0;) {
    Family useful;
    shrink(wanted, held[place], cells[place], useful);
    if (cells[place].empty()) return false;
    wanted = useful;
  }
  return true;
}

}  // namespace addend::kakuro
