#include "addend/play/statistics.hpp"

#include <algorithm>
#include <map>

namespace addend::play {
namespace {

void improve(std::optional<Millis>& best, const Summary::Result& win) {
  if (!win.helped) best = std::min(best.value_or(win.time), win.time);
}

}  // namespace

Summary summary_of(const Session& session) {
  const Record& record = session.record();
  Summary summary{record.category, record.date};
  summary.standing = record.win              ? Standing::solved
                     : record.round.forfeit  ? Standing::shown
                     : session.in_progress() ? Standing::started
                                             : Standing::unplayed;
  if (record.win) summary.win = {record.win->at, record.win->time, record.win->help.any()};
  if (session.in_progress())
    summary.progress = {record.round.played_at, record.round.time, session.percent_done()};
  return summary;
}

Streak streak(std::span<const Summary> games, Game game, Date today) {
  std::vector<bool> won(std::max(daily_number(today), 0) + 1);
  for (const Summary& one : games)
    if (one.category.game == game && one.win && one.date >= first_daily && one.date <= today)
      won[daily_number(*one.date)] = true;
  if (!won.back()) won.pop_back();
  Streak found;
  for (const bool day : won) {
    found.current = day ? found.current + 1 : 0;
    found.longest = std::max(found.longest, found.current);
  }
  return found;
}

std::optional<Millis> best_time(std::span<const Summary> games, const Category& category) {
  std::optional<Millis> best;
  for (const Summary& one : games)
    if (one.win && one.category == category) improve(best, *one.win);
  return best;
}

std::vector<Tally> tallies(std::span<const Summary> games) {
  std::map<Category, std::vector<Summary::Result>> by_category;
  for (const Summary& one : games)
    if (one.win) by_category[one.category].push_back(*one.win);
  std::vector<Tally> found;
  for (auto& [category, wins] : by_category) {
    std::ranges::stable_sort(wins, {}, &Summary::Result::time);
    Tally tally{.category = category,
                .median = (wins[(wins.size() - 1) / 2].time + wins[wins.size() / 2].time) / 2};
    for (const Summary::Result& win : wins) improve(tally.best, win);
    std::ranges::stable_sort(wins, {}, &Summary::Result::at);
    tally.wins = std::move(wins);
    found.push_back(std::move(tally));
  }
  return found;
}

std::vector<std::size_t> games_to_resume(std::span<const Summary> games) {
  std::vector<std::size_t> places;
  for (std::size_t place = 0; place < games.size(); ++place)
    if (games[place].progress) places.push_back(place);
  std::ranges::stable_sort(places, {},
                           [&](std::size_t place) { return -games[place].progress->played_at; });
  return places;
}

}  // namespace addend::play
