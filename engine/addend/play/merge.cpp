#include "addend/play/merge.hpp"

#include <tuple>

namespace addend::play {
namespace {

// An old backup must not take a game back to before its win.
bool is_the_win_of(const Round& ended, const Round& earlier) {
  return ended.outcome == Outcome::won && earlier.outcome == Outcome::playing &&
         earlier.played_at != 0 && ended.started_at == earlier.started_at &&
         ended.played_at >= earlier.played_at && ended.time >= earlier.time;
}

// A full board has nothing to lose, since its win is kept apart from it.
auto worth_of(const Session& session) {
  const Round& round = session.record().round;
  // An empty board is no reason to forget that the game was given up.
  const bool is_empty = !session.in_progress() && !session.over();
  return std::tuple(session.in_progress(), round.outcome == Outcome::won, session.over(),
                    is_empty ? round.forfeit : !round.forfeit, session.percent_done(),
                    round.played_at, round);
}

bool has_more_to_lose(const Session& one, const Session& other) {
  if (is_the_win_of(one.record().round, other.record().round)) return true;
  if (is_the_win_of(other.record().round, one.record().round)) return false;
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

}  // namespace addend::play
