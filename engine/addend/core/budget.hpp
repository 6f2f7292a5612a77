#pragma once

#include <cstdint>

namespace addend {

// Work is counted, not timed, so that a result never depends on the machine. One unit is about one
// look at one run, and the default is about ten seconds of them.
using Work = std::int64_t;
inline constexpr Work default_budget = 400'000'000;

class Budget {
 public:
  explicit constexpr Budget(Work allowed) : left_(allowed) {}

  constexpr void spend(Work work) { left_ -= work; }
  [[nodiscard]] constexpr bool spent() const { return left_ < 0; }
  [[nodiscard]] constexpr Work left() const { return left_; }

  // Calls `job` with a budget of at most `most`, and pays for what it uses.
  auto share(Work most, auto job) {
    const Work lent = most < left_ ? most : left_;
    Budget part(lent);
    auto result = job(part);
    spend(lent - part.left());
    return result;
  }

 private:
  Work left_;
};

}  // namespace addend
