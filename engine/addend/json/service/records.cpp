// The requests about all of a player's games. Each takes their summaries.

#include <algorithm>

#include "addend/daily/daily.hpp"
#include "addend/json/service/methods.hpp"
#include "addend/json/summaries.hpp"

namespace addend::json {

using namespace play;
using namespace std::chrono;

namespace {

using Summaries = std::vector<Summary>;

// A chart has room for no more.
constexpr std::size_t most_wins_listed = 40;

Summaries summaries_in(const Request& request) { return read_summaries(request["summaries"].text); }

Summaries dailies_between(const Summaries& all, Date first, Date last) {
  Summaries some;
  for (const Summary& one : all)
    if (one.date >= first && one.date <= last) some.push_back(one);
  return some;
}

Json write_day(const Summaries& played, Date date) {
  Json day = {{"date", write_date(date)}, {"number", daily_number(date)}};
  for (const Game game : games) {
    Standing standing = Standing::unplayed;
    for (const Summary& one : played)
      if (one.date == date && one.category.game == game)
        standing = std::max(standing, one.standing);
    day.add(name(game), {{"level", name(game == Game::kakuro ? daily::kakuro_level(date)
                                                             : daily::trails_level(date))},
                         {"state", name(standing)}});
  }
  return day;
}

Json write_month(const Summaries& all, year_month month, Date today) {
  const Date first = std::max(first_daily, Date(month / 1));
  const Date latest = std::min(today, Date(month / last));
  const Summaries played = dailies_between(all, first, latest);
  Json calendar = Json::list();
  for (Date day = first; day <= latest; day += days(1)) calendar.add(write_day(played, day));
  return {{"first", write_date(month / 1)},
          {"weekday", weekday(month / 1).iso_encoding()},
          {"length", unsigned{(month / last).day()}},
          {"days", calendar}};
}

Json write_streaks(const Summaries& all, Date today) {
  Json streaks = Json::object();
  for (const Game game : games) {
    const Streak found = streak(all, game, today);
    streaks.add(name(game), {{"current", found.current},
                             {"longest", found.longest},
                             {"worth_keeping", is_worth_keeping(found)}});
  }
  return streaks;
}

Json today(const Request& request) {
  const Summaries all = summaries_in(request);
  const Date date = date_now(request);
  const year_month month = year_month_day(date).year() / year_month_day(date).month() -
                           months(request.optional_number("months_back", 0, 100'000).value_or(0));
  std::vector<std::size_t> open = games_to_resume(all);
  const std::size_t in_progress = open.size();
  open.resize(std::min<std::size_t>(in_progress, request.number("rows")));
  const auto write_row = [&](std::size_t place) {
    const Summary& game = all[place];
    Json row{{"place", place},
             {"title", title(game.category, game.date)},
             {"percent_done", game.progress->percent_done},
             {"time", game.progress->time}};
    return game.date ? row.add("date", write_date(*game.date)) : row;
  };
  return {{"today", write_day(all, date)},
          {"next_at", release_of(date + days(1)).time_since_epoch().count() * 1000},
          {"streaks", write_streaks(all, date)},
          {"resume", Json::list(open, write_row)},
          {"in_progress", in_progress},
          {"month", write_month(all, month, date)}};
}

Json write_tally(const Tally& tally) {
  const auto latest = std::span(tally.wins).last(std::min(tally.wins.size(), most_wins_listed));
  Json object{
      {"title", title(tally.category) + (tally.category.has_givens ? ", with starter digits" : "")},
      {"solved", tally.wins.size()},
      {"latest", Json::list(latest,
                            [](const Summary::Result& win) {
                              return Json{{"time", win.time}, {"helped", win.helped}};
                            })},
      {"median", tally.median}};
  return tally.best ? object.add("best", *tally.best) : object;
}

Json statistics(const Request& request) {
  const Summaries all = summaries_in(request);
  return {{"streaks", write_streaks(all, date_now(request))},
          {"tallies", Json::list(tallies(all), write_tally)}};
}

Json best_time_like(const Request& request) {
  Category category = accepted(new_record(request.text("code"))).category;
  category.level = request.any_level("level");
  const auto best = best_time(summaries_in(request), category);
  return best ? Json{{"best", *best}} : Json::object();
}

}  // namespace

Date date_now(const Request& request) {
  return std::max(first_daily, daily_date(Moment(seconds(request.millis("now") / 1000))));
}

void refuse_unless_out(Date daily, const Request& request) {
  if (daily > date_now(request))
    throw Refusal{{ErrorCode::not_offered,
                   fmt::format("This daily is not out yet. It comes on {}, at 08:00 in New York.",
                               write_date(daily))}};
}

std::vector<Method> record_methods() {
  return {{"today", today}, {"statistics", statistics}, {"best_time", best_time_like}};
}

}  // namespace addend::json
