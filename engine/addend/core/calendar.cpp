#include "addend/core/calendar.hpp"

#include <fmt/format.h>

#include "addend/core/text.hpp"

namespace addend {

using namespace std::chrono;

namespace {

// "11:59", "11:59:00" or "11:59:00.000".
std::optional<seconds> read_clock(std::string_view text) {
  const auto parts = split(split(text, '.')[0], ':');
  if (parts.size() < 2 || parts.size() > 3) return std::nullopt;
  seconds total{};
  for (std::size_t place = 0; place < 3; ++place) {
    const auto number = place < parts.size() ? to_number<std::uint8_t>(parts[place]) : 0;
    if (!number || *number >= (place == 0 ? 24 : 60)) return std::nullopt;
    total = (total * 60) + seconds(*number);
  }
  return total;
}

// "05:30", "0530" or "05".
std::optional<seconds> read_offset(std::string_view text) {
  if (text.contains(":")) return read_clock(text);
  if (text.size() != 2 && text.size() != 4) return std::nullopt;
  return read_clock(fmt::format("{}:0{}", text.substr(0, 2), text.substr(2)));
}

}  // namespace

// The rule is written out, not looked up, so that every platform agrees whatever its time-zone
// data.
Moment release_of(Date date) {
  const year this_year = year_month_day(date).year();
  const bool summer =
      date >= Date(this_year / March / Sunday[2]) && date < Date(this_year / November / Sunday[1]);
  return date + hours(summer ? 12 : 13);
}

Date daily_date(Moment moment) {
  const Date date = floor<days>(moment);
  return moment >= release_of(date) ? date : date - days(1);
}

std::string write_date(Date date) {
  const year_month_day parts(date);
  return fmt::format("{:04}-{:02}-{:02}", int{parts.year()}, unsigned{parts.month()},
                     unsigned{parts.day()});
}

Result<Date> read_date(std::string_view text) {
  if (const auto parts = split(text, '-'); parts.size() == 3 && parts[0].size() == 4) {
    const auto year_number = to_number(parts[0]);
    const year_month_day date(year(year_number.value_or(0)),
                              month(to_number<std::uint8_t>(parts[1]).value_or(0)),
                              day(to_number<std::uint8_t>(parts[2]).value_or(0)));
    if (year_number && date.ok()) return Date(date);
  }
  return fail(ErrorCode::bad_option,
              fmt::format("{} is not a date such as 2027-03-14.", excerpt(text)));
}

Result<Moment> read_moment(std::string_view text) {
  const auto zone = text.find_first_of("Zz+-", 11);
  if (zone != std::string_view::npos && made_of(text.substr(10, 1), "Tt ")) {
    const auto date = read_date(text.substr(0, 10));
    const auto time = read_clock(text.substr(11, zone - 11));
    const auto offset = std::string_view("Zz").contains(text.substr(zone))
                            ? seconds()
                            : read_offset(text.substr(zone + 1));
    if (date && time && offset) return *date + *time + (text[zone] == '-' ? *offset : -*offset);
  }
  return fail(
      ErrorCode::bad_option,
      fmt::format("{} is not a time with its zone, such as 2027-03-14T11:59:00Z.", excerpt(text)));
}

}  // namespace addend
