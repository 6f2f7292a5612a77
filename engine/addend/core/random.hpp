#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <utility>

namespace addend {

// SplitMix64. The draws are written out here because those of <random> differ between standard
// libraries, and a seed must make the same puzzle everywhere. For the same reason, never make two
// draws in one call or sum: compilers order them differently.
class Random {
 public:
  explicit constexpr Random(std::uint64_t state) : state_(state) {}

  // The stream for puzzle `index` of the batch that `seed` names.
  constexpr Random(std::string_view seed, std::uint64_t index) : state_(index) {
    for (const char letter : seed) state_ = next() ^ static_cast<unsigned char>(letter);
    state_ = next();
  }

  // An unrelated stream for each value.
  [[nodiscard]] constexpr Random with(std::uint64_t value) const {
    return Random(Random(Random(*this).next() ^ value).next());
  }

  constexpr std::uint64_t next() {
    std::uint64_t bits = state_ += 0x9e3779b97f4a7c15;
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
  }

  // 0 to bound - 1.
  constexpr int below(int bound) {
    return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(bound)) >> 32);
  }

  constexpr int between(int low, int high) { return low + below(high - low + 1); }
  constexpr bool percent(int chance) { return below(100) < chance; }

  // How much worse a move may be and still be taken: past each multiple of `heat`, half as likely.
  constexpr int tolerance(int heat) {
    const std::uint64_t bits = next();
    return (heat * std::countr_one(static_cast<std::uint32_t>(bits))) +
           static_cast<int>(((bits >> 32) * static_cast<std::uint64_t>(heat)) >> 32);
  }

  constexpr auto pick(const auto& items) { return items[below(static_cast<int>(items.size()))]; }

  constexpr void shuffle(auto& items) {
    for (int left = static_cast<int>(items.size()); left > 1; --left)
      std::swap(items[left - 1], items[below(left)]);
  }

 private:
  std::uint64_t state_;
};

}  // namespace addend
