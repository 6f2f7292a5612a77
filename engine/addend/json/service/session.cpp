// The requests about the game in play.

#include "addend/any_code.hpp"
#include "addend/json/entry.hpp"
#include "addend/json/kakuro.hpp"
#include "addend/json/saves.hpp"
#include "addend/json/service/methods.hpp"
#include "addend/json/trails.hpp"

namespace addend::json {

using namespace play;

namespace {

Json write_state(const Session& session) {
  const Record& record = session.record();
  Json state = {{"code", record.code},
                {"title", title(record.category, record.date)},
                {"time", record.round.time},
                {"running", session.running()},
                {"paused", record.round.paused},
                {"outcome", name(record.round.outcome)},
                {"ending", ending(record)},
                {"share", share_text(record)},
                {"stored", write_stored(session)}};
  if (record.category.level) state.add("level", name(*record.category.level));
  if (record.date) state.add("date", write_date(*record.date));
  std::visit(
      [&](const auto& game) {
        state.add("can_undo", game.can_undo() && !session.over());
        state.add("can_redo", game.history().can_redo() && !session.over());
        state.add("board", write_view(game));
      },
      session.game());
  return state;
}

Session open(const Request& request) {
  if (request.has("save")) return accepted(read_save(request.text("save")));
  Record record = accepted(new_record(request.text("code")));
  record.category.level = request.any_level("level");
  if (!record.date && request.has("date")) record.date = accepted(read_date(request.text("date")));
  if (record.date) refuse_unless_out(*record.date, request);
  return Session(std::move(record));
}

void bring(Session& session, const Request& request) {
  const AnyAttempt position = accepted(read_any(request["puzzle"]));
  if (write_code(position) != session.record().code) Request::refuse("puzzle", "the one in play");
  session.bring(position);
}

void follow(Session& session, const Request& request) {
  Session newer = accepted(read_save(request.text("save")));
  if (newer.record().code != session.record().code) Request::refuse("save", "of the game in play");
  session.follow(std::move(newer));
}

void move(Session& session, const Request& request) {
  const std::string type = request.text("type");
  if (type == "pause") return session.pause(request.flag("on"));
  if (type == "hide") return session.hide(request.flag("on"));
  if (type == "restart") return session.restart();
  if (type == "hint") return session.use_hint();
  if (type == "check") return session.use_check();
  if (type == "see_answer") return session.see_answer();
  if (type == "bring") return bring(session, request);
  if (type == "follow") return follow(session, request);
  if (type == "give_up") return session.give_up([&](auto& game) { make_move(game, request); });
  // A step draws a Trails line, but only one that a tap has started.
  const bool only_looks =
      type == "choose" || (type == "step" && session.record().round.played_at == 0);
  session.play(!only_looks, [&](auto& game) {
    if (type == "undo")
      game.undo();
    else if (type == "redo")
      game.redo();
    else
      make_move(game, request);
  });
}

Json cost_of_rewinding(const Session& session, const Request& request) {
  const auto* game = std::get_if<KakuroGame>(&session.game());
  if (game == nullptr) throw Refusal{{ErrorCode::bad_option, "No Kakuro is open."}};
  return {{"right", game->cost_of_rewinding(request.digit_rows("answer", game->runs().size()))}};
}

}  // namespace

std::vector<Method> session_methods(std::optional<Session>& session) {
  const auto opened = [&session]() -> Session& {
    if (!session) throw Refusal{{ErrorCode::bad_option, "No game is open."}};
    return *session;
  };
  return {{"open",
           [&session](const Request& request) {
             session = open(request);
             session->hide(request.flag("hidden"));
             session->tick(request.millis("now"));
             return write_state(*session);
           }},
          {"move",
           [opened](const Request& request) {
             opened().tick(request.millis("now"));
             move(opened(), request);
             return write_state(opened());
           }},
          {"cost_of_rewinding",
           [opened](const Request& request) { return cost_of_rewinding(opened(), request); }},
          {"position", [opened](const Request& /*request*/) {
             return std::visit([](const auto& game) { return write(game.attempt()); },
                               opened().game());
           }}};
}

}  // namespace addend::json
