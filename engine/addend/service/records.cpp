// The requests about all of a player's games. Each takes their summaries.

#include "addend/play/summaries.hpp"
#include "addend/service/methods.hpp"

namespace addend::service {

using namespace play;
using namespace std::chrono;

namespace {

using Summaries = std::vector<Summary>;

// A chart has room for no more.
constexpr std::size_t most_wins_listed = 40;

Summaries summaries_in(const Request& request) { return read_summaries(request["summaries"].text); }

Json write_day(const Day& day) {
  const auto write_daily = [&](Game game) {
    return Json{{"level", name(daily::level_on(game, day.date))},
                {"state", name(day.standings[std::to_underlying(game)])}};
  };
  return Json{{"date", write_date(day.date)}, {"number", daily_number(day.date)}}.add_all(
      operations::for_each_game(write_daily));
}

Json write_month(const Summaries& all, year_month month, Date today) {
  return {{"first", write_date(month / 1)},
          {"weekday", weekday(month / 1).iso_encoding()},
          {"length", unsigned{(month / last).day()}},
          {"days", Json::list(days_of(month, today, all), write_day)}};
}

Json write_streaks(const Summaries& all, Date today) {
  return operations::for_each_game([&](Game game) {
    const Streak found = streak(all, game, today);
    return Json{{"current", found.current},
                {"longest", found.longest},
                {"worth_keeping", is_worth_keeping(found)}};
  });
}

Json today(const Request& request) {
  const Summaries all = summaries_in(request);
  const Date date = today_at(request.millis("now"));
  const year_month month = year_month_day(date).year() / year_month_day(date).month();
  const months back(request.optional_number("months_back", 0, 100'000).value_or(0));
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
  return {{"today", write_day(days_of(month, date, all).back())},
          {"next_at", release_of(date + days(1)).time_since_epoch().count() * 1000},
          {"streaks", write_streaks(all, date)},
          {"resume", Json::list(open, write_row)},
          {"in_progress", in_progress},
          {"month", write_month(all, month - back, date)}};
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
  return {{"streaks", write_streaks(all, today_at(request.millis("now")))},
          {"tallies", Json::list(tallies(all), write_tally)}};
}

Json best_time_like(const Request& request) {
  const Record record = accepted(new_record(request.text("code"), request.any_level("level")));
  const auto best = best_time(summaries_in(request), record.category);
  return best ? Json{{"best", *best}} : Json::object();
}

}  // namespace

void add_record_methods(Methods& methods) {
  methods.insert({{"today", today}, {"statistics", statistics}, {"best_time", best_time_like}});
}

}  // namespace addend::service
