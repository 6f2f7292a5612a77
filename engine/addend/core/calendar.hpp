#pragma once

#include <chrono>
#include <string>
#include <string_view>

#include "addend/core/error.hpp"

namespace addend {

using Date = std::chrono::sys_days;
using Moment = std::chrono::sys_seconds;

inline constexpr Date first_daily{std::chrono::year{2026} / 1 / 1};

// When a date's puzzles come out: 08:00 in New York.
Moment release_of(Date date);
// The date of the newest puzzles at that moment.
Date daily_date(Moment moment);
// 1 for the first.
constexpr int daily_number(Date date) { return static_cast<int>((date - first_daily).count()) + 1; }

// "2027-03-14".
std::string write_date(Date date);
Result<Date> read_date(std::string_view text);
// "2027-03-14T11:59:00Z", or with an offset such as "-05:00". Seconds may be left out.
Result<Moment> read_moment(std::string_view text);

}  // namespace addend
