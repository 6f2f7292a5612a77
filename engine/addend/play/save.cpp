#include "addend/play/save.hpp"

#include <climits>

namespace addend::play {

using namespace json;

namespace {

// Flags that are off, and counts of none, are left out.
void add_flag(Json& object, std::string_view key, bool on) {
  if (on) object.add(key, true);
}

void add_count(Json& object, std::string_view key, int count) {
  if (count > 0) object.add(key, count);
}

Json& add_help(Json& object, const Help& help) {
  add_count(object, "hints", help.hints);
  add_count(object, "checks", help.checks);
  add_flag(object, "head_start", help.head_start);
  add_flag(object, "answer_seen", help.answer_seen);
  return object;
}

// Far enough below the limit that counting on cannot overflow.
int count_in(const Request& object, const char* key) {
  return object.optional_number(key, 0, INT_MAX / 2).value_or(0);
}

Help read_help(const Request& object) {
  return {count_in(object, "hints"), count_in(object, "checks"), object.flag("head_start"),
          object.flag("answer_seen")};
}

Record read_record(const Request& save) {
  Record record =
      accepted(new_record(save.text("puzzle"), save.any_level("level"), save.text_or_none("date")));
  record.help = read_help(save);
  if (save.has("win")) {
    const Request win(save["win"]);
    record.win = {win.millis("at"), win.millis("time"), read_help(win)};
  }
  record.round = {.outcome = save.flag("shown") ? Outcome::shown : Outcome::playing,
                  .number = count_in(save, "round"),
                  .started_at = save.has("started_at") ? save.millis("started_at") : 0,
                  .moves = count_in(save, "moves"),
                  .played_at = save.millis("played_at"),
                  .time = save.millis("time"),
                  .paused = save.flag("paused"),
                  .forfeit = save.flag("gave_up")};
  return record;
}

// Version 1 knew no rounds: restarting a finished game was a turn, which could even be undone.
template <class Game>
void upgrade_version_1(Record& record, Game& game) {
  Round& round = record.round;
  record.help.answer_seen = round.forfeit;
  if (round.forfeit) round.outcome = Outcome::shown;
  if (game.won()) {
    if (!record.win || !game.history().can_redo()) return;
    round.played_at = record.win->at;
    round.time = record.win->time;
  } else if (record.win || round.forfeit) {
    Game earlier = game;
    while (!earlier.won() && earlier.can_undo()) earlier.undo();
    if (earlier.won()) game.forget(earlier.history().done + 1);
  }
}

}  // namespace

std::string write_save(const Session& session) {
  const Record& record = session.record();
  const Round& round = record.round;
  Json save = {{"version", save_version}, {"puzzle", record.code}};
  if (record.category.level) save.add("level", name(*record.category.level));
  if (record.date) save.add("date", write_date(*record.date));
  add_help(save, record.help);
  if (record.win) {
    Json win{{"at", record.win->at}, {"time", record.win->time}};
    save.add("win", add_help(win, record.win->help));
  }
  save.add("started_at", round.started_at).add("played_at", round.played_at);
  save.add("time", round.time);
  add_count(save, "round", round.number);
  add_count(save, "moves", round.moves);
  add_flag(save, "paused", round.paused);
  add_flag(save, "gave_up", round.forfeit);
  add_flag(save, "shown", round.outcome == Outcome::shown);
  std::visit(
      [&](const auto& game) {
        save.add("done", game.history().done);
        add_moves(save, game);
      },
      session.game());
  return save.text();
}

Result<Session> read_save(std::string_view text) {
  try {
    const Document document = accepted(Document::parse({text}));
    const Request save(document.root());
    const int version = save.number("version", 1, INT_MAX);
    if (version > save_version)
      return fail(ErrorCode::not_offered, "This save is from a newer Addend. Reload to update.");
    Record record = read_record(save);
    AnyPlay game = Session::new_game(record.code);
    if (!std::visit([&](auto& one) { return replay(save, one); }, game))
      return fail(ErrorCode::unreadable, "This save is damaged: its moves do not fit its puzzle.");
    if (version == 1) std::visit([&](auto& one) { upgrade_version_1(record, one); }, game);
    return Session(std::move(record), std::move(game));
  } catch (const Refusal& refusal) {
    return fail(ErrorCode::unreadable, "This save is damaged: " + refusal.error.message);
  }
}

}  // namespace addend::play
