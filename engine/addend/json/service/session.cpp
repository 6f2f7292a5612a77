// The requests about the game in play.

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
                {"title", title(record)},
                {"time", record.time},
                {"running", session.running()},
                {"paused", session.paused()},
                {"outcome", !session.over()                 ? "playing"
                            : record.gave_up && !record.win ? "shown"
                                                            : "won"},
                {"hints", record.hints},
                {"share", share_text(record)}};

  if (record.category.level) state.add("level", name(*record.category.level));
  if (record.date) state.add("date", write_date(*record.date));
  if (record.played_at != 0) state.add("save", write_save(session));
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
  if (request.has("date")) record.date = accepted(read_date(request.text("date")));
  return Session(std::move(record));
}

void move(Session& session, const Request& request) {
  const std::string type = request.text("type");
  if (type == "pause") return session.pause(request.flag("on"));
  if (type == "hide") return session.hide(request.flag("on"));
  if (type == "restart") return session.restart();
  if (type == "hint") return session.use_hint();
  if (type == "give_up" && !session.over()) session.give_up();
  const bool only_looks = type == "choose" || (type == "step" && session.record().played_at == 0);
  session.play(!only_looks, [&](auto& game) {
    if (type == "undo")
      game.undo();
    else if (type == "redo")
      game.redo();
    else
      make_move(game, request);
  });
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
             session->tick(request.millis("now"));
             return write_state(*session);
           }},
          {"move",
           [opened](const Request& request) {
             opened().tick(request.millis("now"));
             move(opened(), request);
             return write_state(opened());
           }},
          {"position", [opened](const Request& /*request*/) {
             return std::visit([](const auto& game) { return write(game.attempt()); },
                               opened().game());
           }}};
}

}  // namespace addend::json
