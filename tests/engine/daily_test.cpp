#include "addend/daily/daily.hpp"

#include <cstdlib>
#include <ctime>

#include "property.hpp"

namespace addend::test {
namespace {

using namespace std::chrono;

// By the system's time-zone data.
Moment in_new_york(Date date, int hour, int minute) {
  const year_month_day parts(date);
  std::tm local{};
  local.tm_year = int{parts.year()} - 1900;
  local.tm_mon = static_cast<int>(unsigned{parts.month()}) - 1;
  local.tm_mday = static_cast<int>(unsigned{parts.day()});
  local.tm_hour = hour;
  local.tm_min = minute;
  local.tm_isdst = -1;
  return Moment(seconds(std::mktime(&local)));
}

TEST(Calendar, TheDayTurnsAtEightInNewYorkOnEveryDayTo2037) {
  setenv("TZ", "America/New_York", 1);
  for (Date date = first_daily; date <= Date(2037y / 12 / 31); date += days(1)) {
    ASSERT_EQ(write_date(daily_date(in_new_york(date, 7, 59))), write_date(date - days(1)));
    ASSERT_EQ(write_date(daily_date(in_new_york(date, 8, 0))), write_date(date));
  }
}

TEST(Calendar, ReadsTimesWithTheirZoneAndNothingElse) {
  const Moment moment = Date(2027y / 3 / 14) + 11h + 59min;
  for (const char* text :
       {"2027-03-14T11:59:00Z", "2027-03-14 07:59-04:00", "2027-03-14T17:29:00.000+05:30",
        "2027-03-14T11:59:00+0000", "2027-03-14T17:29:00+0530", "2027-03-14T07:59-04"})
    EXPECT_EQ(read_moment(text).value(), moment);
  for (const char* text : {"2027-03-14T11:59:00", "2027-02-30T11:59Z", "2027-03-14T24:00Z",
                           "2027-03-14T11:59+053", "2027-03-14T11:59+0560", "2027-03-14", ""})
    EXPECT_FALSE(read_moment(text)) << text;
}

TEST(Daily, EveryPuzzleHasOneAnswerAndItsWeekdaysLevel) {
  const Date last = thorough() ? Date(2036y / 12 / 31) : daily::last_in_table() + days(14);
  for (Date date = first_daily; date <= last; date += days(1)) {
    SCOPED_TRACE(write_date(date));
    const auto kakuro = daily::kakuro(date).value().grade.value();
    const auto trails = daily::trails(date).value().grade.value();
    EXPECT_EQ(std::pair(kakuro.status, kakuro.level),
              std::pair(Status::unique, daily::kakuro_level(date)));
    EXPECT_EQ(std::pair(trails.status, trails.level),
              std::pair(Status::unique, daily::trails_level(date)));
  }
  EXPECT_EQ(daily::trails(first_daily - days(1)).error().code, ErrorCode::not_offered);
}

TEST(Daily, IsKnownByItsPuzzleAlone) {
  const Date today = daily::last_in_table() + days(3);
  for (Date date = first_daily; date <= today; date += days(1)) {
    ASSERT_EQ(daily::date_of(daily::kakuro(date)->puzzle, today, {}), date);
    ASSERT_EQ(daily::date_of(daily::trails(date)->board, today, first_daily), date);
  }
  kakuro::Puzzle other = daily::kakuro(first_daily)->puzzle;
  other.cells[other.white_cells()[0]].given = 1;
  EXPECT_EQ(daily::date_of(other, today, first_daily), std::nullopt);
}

// Never change this value: it stands for puzzles that people have played.
TEST(Daily, TheReleasedPuzzlesAreAsTheyWere) {
  std::string digits;
  for (Date date = first_daily; date <= Date(2028y / 12 / 31); date += days(1))
    for (const auto& cells : {daily::kakuro(date)->answer, daily::trails(date)->board.digits})
      digits.append(cells.begin(), cells.end());
  EXPECT_EQ(Random(digits, 0).next(), 5466403792526574453U);
}

}  // namespace
}  // namespace addend::test
