#include "addend/play/calendar.hpp"

#include <fmt/format.h>

namespace addend::play {

using namespace std::chrono;

Date today_at(Millis now) { return std::max(first_daily, daily_date(Moment(seconds(now / 1000)))); }

Result<void> check_is_out(Date daily, Millis now) {
  if (daily <= today_at(now)) return {};
  return fail(ErrorCode::not_offered,
              fmt::format("This daily is not out yet. It comes on {}, at 08:00 in New York.",
                          write_date(daily)));
}

std::vector<Day> days_of(year_month month, Date today, std::span<const Summary> played) {
  const Date first = std::max(first_daily, Date(month / 1));
  const Date latest = std::min(today, Date(month / last));
  std::vector<Day> found;
  for (Date date = first; date <= latest; date += days(1)) found.push_back({date});
  for (const Summary& one : played) {
    if (one.date < first || one.date > latest) continue;
    Day& day = found[(*one.date - first).count()];
    Standing& standing = day.standings[std::to_underlying(one.category.game)];
    standing = std::max(standing, one.standing);
  }
  return found;
}

}  // namespace addend::play
