// The requests about the game in play.

#include "addend/play/save.hpp"
#include "addend/service/methods.hpp"

namespace addend::service {

using namespace play;

namespace {

Json write_state(const Session& session) {
  const Record& record = session.record();
  Json state = {
      {"code", record.code},
      {"title", title(record.category, record.date)},
      {"rows", record.category.rows},
      {"cols", record.category.cols},
      {"has_givens", record.category.has_givens},
      {"time", record.round.time},
      {"running", session.running()},
      {"paused", record.round.paused},
      {"outcome", name(record.round.outcome)},
      {"ending", ending(record)},
      {"share", share_text(record)},
      {"stored", write_stored(session)},
      {"can_undo", session.can_undo()},
      {"can_redo", session.can_redo()},
      {"board", std::visit([](const auto& game) { return write_view(game); }, session.game())}};
  if (record.category.level) state.add("level", name(*record.category.level));
  const auto theme = std::visit(
      [](const auto& game) { return theme_of(puzzle_of(game.attempt())); }, session.game());
  if (!theme.empty()) state.add("theme", theme);
  if (record.date) state.add("date", write_date(*record.date));
  return state;
}

Session open(const Request& request) {
  if (request.has("save")) return accepted(read_save(request.text("save")));
  const Record record = accepted(
      new_record(request.text("code"), request.any_level("level"), request.text_or_none("date")));
  if (record.date) accepted(check_is_out(*record.date, request.millis("now")));
  return Session(record);
}

void bring(Session& session, const Request& request) {
  const AnyAttempt position = puzzle_in(request);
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
  if (type == "undo") return session.undo();
  if (type == "hold") return session.hold();
  if (type == "redo") return session.play(true, [](auto& game) { game.redo(); });
  const auto on_the_board = [&](auto& game) { make_move(game, request); };
  if (type == "give_up") return session.give_up(on_the_board);
  if (type == "step") return session.step(on_the_board);
  session.play(type != "choose", on_the_board);
}

Json cost_of_rewinding(const Session& session, const Request& request) {
  const auto* game = std::get_if<kakuro::Play>(&session.game());
  if (game == nullptr) throw Refusal{{ErrorCode::bad_option, "No Kakuro is open."}};
  return {{"right", game->cost_of_rewinding(request.digit_rows("answer", game->runs().size()))}};
}

}  // namespace

void add_session_methods(Methods& methods) {
  const auto held = std::make_shared<std::optional<Session>>();
  const auto opened = [held]() -> Session& {
    if (!*held) throw Refusal{{ErrorCode::bad_option, "No game is open."}};
    return **held;
  };
  methods["open"] = [held](const Request& request) {
    Session& session = held->emplace(open(request));
    session.hide(request.flag("hidden"));
    session.tick(request.millis("now"));
    return write_state(session);
  };
  methods["move"] = [opened](const Request& request) {
    opened().tick(request.millis("now"));
    move(opened(), request);
    return write_state(opened());
  };
  methods["cost_of_rewinding"] = [opened](const Request& request) {
    return cost_of_rewinding(opened(), request);
  };
  methods["practice"] = [opened](const Request& request) {
    const auto judge = [&](const auto& game) {
      return practice_of(game, Request(request["step"]));
    };
    return Json{{"state", name(std::visit(judge, opened().game()))}};
  };
  methods["position"] = [opened](const Request& /*request*/) {
    return std::visit([](const auto& game) { return to_json(game.attempt()); }, opened().game());
  };
}

}  // namespace addend::service
