#pragma once

#include <vector>

#include "addend/kakuro/reason/step.hpp"

namespace addend::kakuro {

// How a puzzle's level is spread along one way through it.
class Climb {
 public:
  Climb() = default;
  explicit Climb(Level level) : level_(level) {}

  void add(const Step& step) {
    is_needed_ |= facts(step.technique).level == level_;
    if (step.digit == 0) return;
    if (is_needed_) needed_at_.push_back(digits_);
    ++digits_;
    is_needed_ = false;
  }

  // Digits that were reached by a step of the level.
  [[nodiscard]] int times_needed() const { return static_cast<int>(needed_at_.size()); }
  // In digits placed, from the first of those to the last.
  [[nodiscard]] int span() const {
    return needed_at_.empty() ? 0 : needed_at_.back() - needed_at_.front();
  }

 private:
  Level level_ = Level::easy;
  bool is_needed_ = false;
  int digits_ = 0;
  std::vector<int> needed_at_;
};

}  // namespace addend::kakuro
