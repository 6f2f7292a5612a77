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
  Session session = accepted(read_save(request.text("save")));
  if (const auto kept = kept_copy(request, session)) session.add_results(kept->record());
  return write_stored(session);
}

Json merge_saves(const Request& request) {
  const Session incoming = accepted(read_save(request.text("save")));
  const auto kept = kept_copy(request, incoming);
  if (!kept) return write_stored(incoming).add("change", "added");
  const Session both = merged(*kept, incoming);
  return write_stored(both).add("change",
                                write_save(both) == write_save(*kept) ? "none" : "updated");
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
  return {{"file_save", file_save}, {"merge_saves", merge_saves}, {"put_away", put_away}};
}

}  // namespace addend::json
