// The requests about one stored game.

#include "addend/json/saves.hpp"

#include "addend/json/service/methods.hpp"
#include "addend/json/summaries.hpp"
#include "addend/play/merge.hpp"

namespace addend::json {

using namespace play;

namespace {

// A damaged copy gives way to a sound one. A newer release's must not.
std::optional<Session> kept_copy(const Request& request, const Session& session) {
  if (!request.has("kept")) return std::nullopt;
  auto kept = read_save(request.text("kept"));
  if (!kept && kept.error().code == ErrorCode::unreadable) return std::nullopt;
  Session sound = accepted(std::move(kept));
  if (sound.record().code != session.record().code) return std::nullopt;
  return sound;
}

Json file_save(const Request& request) {
  const Session session = accepted(read_save(request.text("save")));
  const auto kept = kept_copy(request, session);
  return write_stored(kept ? filed(session, *kept) : session);
}

// What `both` has that the copy which was `kept` had not.
Json write_gains(const Session& both, const Session& kept) {
  const Record& is = both.record();
  const Record& was = kept.record();
  Json gains = Json::list();
  if (is.win != was.win) gains.add("win");
  if (is.help != was.help) gains.add("help");
  if (is.round != was.round)
    gains.add(both.in_progress() && kept.in_progress() ? "other_board" : "board");
  return gains;
}

Json merge_saves(const Request& request) {
  const Session incoming = accepted(read_save(request.text("save")));
  const auto kept = kept_copy(request, incoming);
  const Session both = kept ? merged(*kept, incoming) : incoming;
  return write_stored(both)
      .add("title", title(both.record().category, both.record().date))
      .add("gains", kept ? write_gains(both, *kept) : Json::list().add("game"));
}

Json restore_save(const Request& request) {
  const Session wanted = accepted(read_save(request.text("save")));
  const auto kept = kept_copy(request, wanted);
  return write_stored(kept ? restored(wanted, *kept) : wanted);
}

Json put_away(const Request& request) {
  Session session = accepted(read_save(request.text("save")));
  session.put_away();
  return write_stored(session);
}

}  // namespace

Json write_stored(const Session& session) {
  return {{"code", session.record().code},
          {"save", write_save(session)},
          {"summary", write_summary(summary_of(session))},
          {"worth_keeping", session.worth_keeping()}};
}

std::vector<Method> save_methods() {
  return {{"file_save", file_save},
          {"merge_saves", merge_saves},
          {"restore_save", restore_save},
          {"put_away", put_away}};
}

}  // namespace addend::json
