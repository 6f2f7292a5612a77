#include "addend/play/statistics.hpp"

#include <algorithm>
#include <map>
#include <tuple>

#include "addend/core/lists.hpp"

namespace addend::play {

Streak streak(std::span<const Record> records, Game game, Date today) {
  std::vector<Date> dates;
  for (const Record& record : records)
    if (record.category.game == game && record.win && record.date && record.date <= today)
      dates.push_back(*record.date);
  Streak found;
  Date last{};
  for (const Date date : sorted_once(std::move(dates))) {
    found.current = (date - last).count() == 1 ? found.current + 1 : 1;
    found.longest = std::max(found.longest, found.current);
    last = date;
  }
  if ((today - last).count() > 1) found.current = 0;
  return found;
}

std::vector<Tally> tallies(std::span<const Record> records) {
  std::map<Category, std::vector<Record::Win>> by_category;
  for (const Record& record : records)
    if (record.win) by_category[record.category].push_back(*record.win);
  std::vector<Tally> found;
  for (auto& [category, wins] : by_category) {
    order_by(wins, &Record::Win::time);
    Tally tally{.category = category, .median = wins[(wins.size() - 1) / 2].time};
    if (const auto unaided = std::ranges::find(wins, 0, &Record::Win::hints); unaided != wins.end())
      tally.best = unaided->time;
    order_by(wins, &Record::Win::at);
    tally.wins = std::move(wins);
    found.push_back(std::move(tally));
  }
  return found;
}

std::vector<Record> games_to_resume(std::span<const Record> records) {
  std::vector<Record> open;
  for (const Record& record : records)
    if (record.played_at != 0 && !record.win && !record.gave_up) open.push_back(record);
  order_by(open, [](const Record& record) { return -record.played_at; });
  return open;
}

bool is_further(const Record& one, const Record& other) {
  return std::tuple(one.win.has_value(), one.percent_done, one.played_at) >
         std::tuple(other.win.has_value(), other.percent_done, other.played_at);
}

}  // namespace addend::play
