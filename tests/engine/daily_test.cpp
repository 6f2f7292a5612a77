#include "addend/games/daily.hpp"

#include <cstdlib>
#include <ctime>
#include <map>

#include "addend/play/record.hpp"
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

kakuro::Generated kakuro_on(Date date) {
  return std::get<kakuro::Generated>(daily::puzzle_on(Game::kakuro, date).value());
}

trails::Generated trails_on(Date date) {
  return std::get<trails::Generated>(daily::puzzle_on(Game::trails, date).value());
}

TEST(Daily, EveryPuzzleHasOneAnswerAndItsWeekdaysLevel) {
  using enum Level;
  const Date last = thorough() ? Date(2036y / 12 / 31) : daily::last_in_table() + days(14);
  for (Date date = first_daily; date <= last; date += days(1)) {
    SCOPED_TRACE(write_date(date));
    const unsigned day = weekday(date).iso_encoding() - 1;
    const auto expect = [&](Game game, const auto& made, std::array<Level, 7> week) {
      EXPECT_EQ(made.grade->status, Status::unique);
      EXPECT_EQ(made.grade->level, week[day]);
      EXPECT_EQ(daily::level_on(game, date), week[day]);
    };
    expect(Game::kakuro, kakuro_on(date), {easy, medium, medium, hard, hard, expert, master});
    expect(Game::trails, trails_on(date), {easy, easy, medium, medium, hard, expert, expert});
  }
  EXPECT_EQ(daily::puzzle_on(Game::trails, first_daily - days(1)).error().code,
            ErrorCode::not_offered);
}

TEST(Daily, KeepsItsLevelWhateverANewGraderSays) {
  const auto kept = at_level(kakuro::Grade{.level = Level::hard, .score = 2345}, Level::expert);
  EXPECT_EQ(std::pair(kept.level, kept.score), std::pair(Level::expert, 3345));
  const std::string code = write_code(kakuro_on(first_daily).puzzle);
  EXPECT_EQ(play::new_record(code, Level::easy)->category.level, Level::hard);
}

TEST(Daily, IsKnownByItsPuzzleAlone) {
  const Date today = daily::last_in_table() + days(3);
  for (Date date = first_daily; date <= today; date += days(1)) {
    ASSERT_EQ(daily::date_of(kakuro::Attempt{kakuro_on(date).puzzle}, today, {}), date);
    ASSERT_EQ(daily::date_of(trails::Attempt{trails_on(date).board}, today, first_daily), date);
  }
  kakuro::Puzzle other = kakuro_on(first_daily).puzzle;
  other.cells[other.white_cells()[0]].given = 1;
  EXPECT_EQ(daily::date_of(kakuro::Attempt{other}, today, first_daily), std::nullopt);
}

std::uint64_t hash_of_dailies(Date first, Date last) {
  std::string digits;
  for (Date date = first; date <= last; date += days(1))
    for (const auto& cells : {kakuro_on(date).answer, trails_on(date).board.digits})
      digits.append(cells.begin(), cells.end());
  return Random(digits, 0).next();
}

// Never change these values: they stand for puzzles that people have played.
TEST(Daily, TheReleasedPuzzlesAreAsTheyWere) {
  EXPECT_EQ(hash_of_dailies(first_daily, Date(2027y / 1 / 31)), 2339662881194849079U);
  EXPECT_EQ(hash_of_dailies(Date(2027y / 2 / 1), Date(2028y / 12 / 31)), 15929026936104949718U);
}

TEST(Daily, NoLayoutComesBackWithinEightWeeks) {
  std::map<std::size_t, Date> last_seen;
  Twins layouts;
  for (Date date = Date(2027y / 2 / 1) - weeks(8); date <= daily::last_in_table();
       date += days(1)) {
    auto [puzzle, pattern, grade] = kakuro_on(date);
    for (auto& digit : pattern) digit = digit != 0 ? 1 : 0;
    const auto twin = layouts.add_if_new({puzzle.size, pattern});
    const std::size_t place = twin ? twin->place : last_seen.size();
    EXPECT_TRUE(!twin || date <= Date(2027y / 1 / 31) || date - last_seen[place] > weeks(8))
        << write_date(date);
    last_seen[place] = date;
  }
}

}  // namespace
}  // namespace addend::test
