#pragma once

#include <chrono>
#include <cstdint>

#include "output.hpp"

namespace addend::cli {

// A line on standard error, if that is a terminal and the work has gone on for a while.
class Progress {
 public:
  // `total` is 0 if it is not known.
  explicit Progress(std::uint64_t total);

  [[nodiscard]] bool enabled() const { return enabled_; }
  void show(std::uint64_t done);
  void hide();
  // Hides it if `output` is about to land on the same screen.
  void hide_for(const Output& output);

 private:
  using Clock = std::chrono::steady_clock;

  std::uint64_t total_;
  bool enabled_;
  bool shown_ = false;
  Clock::time_point start_ = Clock::now();
};

}  // namespace addend::cli
