#include "addend/play/merge.hpp"

#include <algorithm>
#include <tuple>

#include "addend/play/save.hpp"

namespace addend::play {
namespace {

// An old backup must not take a game back to before its later moves, or its win.
bool goes_on_from(const Session& later, const Session& earlier) {
  const Round& is = later.record().round;
  const Round& was = earlier.record().round;
  return (later.in_progress() || is.outcome == Outcome::won) && !earlier.over() &&
         is.started_at != 0 && is.started_at == was.started_at && is.moves > was.moves &&
         is.played_at >= was.played_at && is.time >= was.time;
}

// A full board has nothing to lose, since its win is kept apart from it.
auto worth_of(const Session& session) {
  const Round& round = session.record().round;
  // An empty board is no reason to forget that the game was given up.
  const bool is_empty = !session.in_progress() && !session.over();
  return std::tuple(session.in_progress(), round.outcome == Outcome::won, session.over(),
                    session.percent_done(), is_empty ? round.forfeit : !round.forfeit,
                    round.played_at, round.time, round);
}

bool has_more_to_lose(const Session& one, const Session& other) {
  if (goes_on_from(one, other)) return true;
  if (goes_on_from(other, one)) return false;
  if (worth_of(one) != worth_of(other)) return worth_of(one) > worth_of(other);
  return std::visit(
      [&]<class Game>(const Game& game) {
        return game.work() > std::get<Game>(other.game()).work();
      },
      one.game());
}

}  // namespace

Session merged(const Session& one, const Session& other) {
  Session kept = has_more_to_lose(one, other) ? one : other;
  kept.add_results(one.record());
  kept.add_results(other.record());
  return kept;
}

Session restored(const Session& wanted, const Session& kept) {
  Record record = wanted.record();
  record.add_results(kept.record());
  record.round.number = std::max(record.round.number, kept.record().round.number) + 1;
  return {std::move(record), wanted.game()};
}

Session filed(Session latest, const Session& kept) {
  const Round& is = latest.record().round;
  const Round& was = kept.record().round;
  if (is.number <= was.number && is.started_at != was.started_at) return merged(latest, kept);
  latest.add_results(kept.record());
  return latest;
}

Result<std::optional<Session>> kept_copy(std::string_view save, const Session& latest) {
  if (save.empty()) return std::nullopt;
  auto kept = read_save(save);
  if (!kept && kept.error().code != ErrorCode::unreadable) return fail(kept.error());
  if (!kept || kept->record().code != latest.record().code) return std::nullopt;
  return *std::move(kept);
}

std::vector<std::string_view> gains(const Session& both, const std::optional<Session>& kept) {
  if (!kept) return {"game"};
  const Record& is = both.record();
  const Record& was = kept->record();
  std::vector<std::string_view> found;
  if (is.win != was.win) found.emplace_back("win");
  if (is.help != was.help) found.emplace_back("help");
  if (is.round != was.round)
    found.emplace_back(both.in_progress() && kept->in_progress() ? "other_board" : "board");
  return found;
}

}  // namespace addend::play
