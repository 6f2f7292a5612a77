#pragma once

#include "addend/play/statistics.hpp"

namespace addend::play {

// The date of the newest dailies.
Date today_at(Millis now);
Result<void> check_is_out(Date daily, Millis now);

struct Day {
  Date date;
  std::array<Standing, games.size()> standings{};
};

// The days of `month` whose dailies are out by `today`.
std::vector<Day> days_of(std::chrono::year_month month, Date today,
                         std::span<const Summary> played);

}  // namespace addend::play
