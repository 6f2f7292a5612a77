// The requests about all of a player's saves.

#include <algorithm>
#include <map>

#include "addend/daily/daily.hpp"
#include "addend/json/saves.hpp"
#include "addend/json/service/methods.hpp"
#include "addend/play/statistics.hpp"

namespace addend::json {

using namespace play;
using namespace std::chrono;

namespace {

struct Shelf {
  std::vector<Record> records;
  std::vector<std::string> texts;  // Of the same.
  std::vector<int> damaged;  // Places in the list that was read. A newer release's save is not.
};

Shelf read_shelf(const Parsed& saves) {
  Shelf shelf;
  for (int index = 0; const Parsed& save : saves.items()) {
    const std::string text(save.text);
    if (const auto session = read_save(text)) {
      shelf.records.push_back(session->record());
      shelf.texts.push_back(text);
    } else if (session.error().code == ErrorCode::unreadable) {
      shelf.damaged.push_back(index);
    }
    ++index;
  }
  return shelf;
}

Date date_now(const Request& request) {
  return std::max(first_daily, daily_date(Moment(seconds(request.millis("now") / 1000))));
}

Json write_day(const Shelf& shelf, Date date) {
  Json day = {{"date", write_date(date)}, {"number", daily_number(date)}};
  for (const Game game : games) {
    const auto record = std::ranges::find_if(shelf.records, [&](const Record& one) {
      return one.date == date && one.category.game == game;
    });
    const bool played = record != shelf.records.end();
    day.add(name(game), {{"level", name(game == Game::kakuro ? daily::kakuro_level(date)
                                                             : daily::trails_level(date))},
                         {"state", !played           ? "new"
                                   : record->win     ? "solved"
                                   : record->gave_up ? "shown"
                                                     : "started"}});
  }
  return day;
}

Json write_streaks(const Shelf& shelf, Date today) {
  Json streaks = Json::object();
  for (const Game game : games) {
    const auto [current, longest] = streak(shelf.records, game, today);
    streaks.add(name(game), {{"current", current}, {"longest", longest}});
  }
  return streaks;
}

Json today(const Request& request) {
  const Shelf shelf = read_shelf(request["saves"]);
  const Date date = date_now(request);
  const year_month month = year_month_day(date).year() / year_month_day(date).month() -
                           months(request.optional_number("months_back", 0, 100'000).value_or(0));
  Json calendar = Json::list();
  for (Date day = std::max(first_daily, Date(month / 1)); day <= std::min(date, Date(month / last));
       day += days(1))
    calendar.add(write_day(shelf, day));
  Json resume = Json::list();
  for (const Record& record : games_to_resume(shelf.records))
    resume.add({{"code", record.code},
                {"title", title(record)},
                {"percent_done", record.percent_done},
                {"time", record.time}});
  return {{"today", write_day(shelf, date)},
          {"next_at", release_of(date + days(1)).time_since_epoch().count() * 1000},
          {"streaks", write_streaks(shelf, date)},
          {"resume", resume},
          {"month",
           {{"first", write_date(month / 1)},
            {"weekday", weekday(month / 1).iso_encoding()},
            {"length", unsigned{(month / last).day()}},
            {"days", calendar}}},
          {"damaged", Json::list(shelf.damaged)}};
}

Json statistics(const Request& request) {
  const Shelf shelf = read_shelf(request["saves"]);
  Json list = Json::list();
  for (const Tally& tally : tallies(shelf.records)) {
    Json wins = Json::list();
    for (const auto [at, time, hints] : tally.wins)
      wins.add({{"at", at}, {"time", time}, {"hints", hints}});
    Json object{{"title", title({.category = tally.category}) +
                              (tally.category.has_givens ? ", with starter digits" : "")},
                {"wins", wins},
                {"median", tally.median}};
    if (tally.best) object.add("best", *tally.best);
    list.add(object);
  }
  return {{"streaks", write_streaks(shelf, date_now(request))}, {"tallies", list}};
}

Json best_time(const Request& request) {
  Category category = accepted(new_record(request.text("code"))).category;
  category.level = request.any_level("level");
  for (const Tally& tally : tallies(read_shelf(request["saves"]).records))
    if (tally.category == category && tally.best) return {{"best", *tally.best}};
  return Json::object();
}

// The saves of `incoming` that should be stored: those that are new, or further on.
Json merge_saves(const Request& request) {
  std::map<std::string, Record> kept;
  for (const Record& record : read_shelf(request["saves"]).records) kept[record.code] = record;
  const Shelf incoming = read_shelf(request["incoming"]);
  Json store = Json::list();
  for (std::size_t index = 0; const Record& record : incoming.records) {
    const std::string& text = incoming.texts[index++];
    if (const auto [old, is_new] = kept.try_emplace(record.code, record);
        is_new || is_further(record, old->second))
      store.add({{"code", record.code}, {"save", text}});
  }
  return {{"store", store}, {"damaged", incoming.damaged.size()}};
}

}  // namespace

std::vector<Method> record_methods() {
  return {{"today", today},
          {"statistics", statistics},
          {"best_time", best_time},
          {"merge_saves", merge_saves}};
}

}  // namespace addend::json
