// The requests about one stored game.

#include "addend/play/merge.hpp"
#include "addend/play/save.hpp"
#include "addend/play/summaries.hpp"
#include "addend/service/methods.hpp"

namespace addend::service {

using namespace play;

namespace {

// The request's "save", and the copy of it that was "kept".
std::pair<Session, std::optional<Session>> copies_in(const Request& request) {
  const Session session = accepted(read_save(request.text("save")));
  return {session, accepted(kept_copy(request.text_or_none("kept"), session))};
}

Json file_save(const Request& request) {
  const auto [latest, kept] = copies_in(request);
  return write_stored(kept ? filed(latest, *kept) : latest);
}

Json merge_saves(const Request& request) {
  const auto [incoming, kept] = copies_in(request);
  const Session both = kept ? merged(*kept, incoming) : incoming;
  return write_stored(both)
      .add("title", title(both.record().category, both.record().date))
      .add("gains", Json::list(gains(both, kept)));
}

Json restore_save(const Request& request) {
  const auto [wanted, kept] = copies_in(request);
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

void add_save_methods(Methods& methods) {
  methods.insert({{"file_save", file_save},
                  {"merge_saves", merge_saves},
                  {"restore_save", restore_save},
                  {"put_away", put_away}});
}

}  // namespace addend::service
