#include "addend/json/saves.hpp"

#include <climits>

#include "addend/json/service/request.hpp"

namespace addend::json {

using namespace play;

namespace {

// Turns are lists of lists of numbers in both games.
using Numbers = std::vector<int>;

std::vector<Numbers> read_lists(const Parsed& lists, std::size_t width, int highest) {
  std::vector<Numbers> found;
  if (!lists.is_array()) Request::refuse("turns", "lists");
  for (const Parsed& list : lists) {
    if (!list.is_array() || (width != 0 && list.size() != width)) Request::refuse("turns", "lists");
    found.emplace_back();
    for (const Parsed& item : list) {
      const auto number = read_int(item, 0, highest);
      if (!number) Request::refuse("turns", "numbers");
      found.back().push_back(*number);
    }
  }
  return found;
}

void add_moves(Json& save, const KakuroGame& game) {
  for (const auto& turn : game.history().turns) {
    Json& flips = save["turns"].emplace_back();
    for (const auto [cell, digit, notes] : turn) flips.push_back({cell, digit, notes});
  }
  if (game.aids().bookmark) save["bookmark"] = *game.aids().bookmark;
  for (const auto [run, set] : game.aids().struck)
    save["struck"].push_back(
        {game.runs()[run].first, static_cast<int>(game.runs()[run].direction), set.bits()});
}

void add_moves(Json& save, const TrailsGame& game) { save["turns"] = game.history().turns; }

bool replay(const Request& save, KakuroGame& game) {
  History<KakuroGame::Turn> history{.done =
                                        static_cast<std::size_t>(save.number("done", 0, INT_MAX))};
  for (const Parsed& turn : save["turns"]) {
    auto& flips = history.turns.emplace_back();
    for (const Numbers& flip : read_lists(turn, 3, UINT16_MAX))
      flips.push_back({static_cast<CellIndex>(flip[0]),
                       static_cast<kakuro::Digit>(std::min(flip[1], 16)),
                       static_cast<std::uint16_t>(flip[2])});
  }
  KakuroGame::Aids aids{.bookmark = save.optional_number("bookmark", 0, INT_MAX)};
  if (save.has("struck"))
    for (const Numbers& struck : read_lists(save["struck"], 3, UINT16_MAX)) {
      if (struck[0] >= game.runs().size().cells() || struck[1] > 1) return false;
      aids.struck.push_back({game.runs().through(struck[0])[struck[1]],
                             kakuro::Digits::from_bits(struck[2]) & kakuro::Digits::all()});
    }
  return game.replay(std::move(history), std::move(aids));
}

bool replay(const Request& save, TrailsGame& game) {
  History<TrailsGame::Turn> history{.done =
                                        static_cast<std::size_t>(save.number("done", 0, INT_MAX))};
  for (const Parsed& turn : save["turns"]) {
    auto& lines = history.turns.emplace_back();
    for (const Numbers& line : read_lists(turn, 0, game.attempt().board.size.cells() - 1))
      lines.emplace_back(line.begin(), line.end());
  }
  return game.replay(history);
}

Record read_record(const Request& save) {
  Record record = accepted(new_record(save.text("puzzle")));
  record.category.level = save.any_level("level");
  if (save.has("date")) record.date = accepted(read_date(save.text("date")));
  record.time = save.millis("time");
  record.played_at = save.millis("played_at");
  record.hints = save.number("hints", 0, INT_MAX - 1);
  record.gave_up = save.flag("gave_up");
  record.percent_done = save.number("percent_done", 0, 100);
  if (save.has("win")) {
    const Request win(save["win"]);
    record.win = {win.millis("at"), win.millis("time"), win.number("hints", 0, INT_MAX)};
  }
  return record;
}

}  // namespace

std::string write_save(const Session& session) {
  const Record& record = session.record();
  Json save = {{"version", save_version},
               {"puzzle", record.code},
               {"time", record.time},
               {"played_at", record.played_at},
               {"hints", record.hints},
               {"gave_up", record.gave_up},
               {"percent_done", record.percent_done}};
  if (record.category.level) save["level"] = name(*record.category.level);
  if (record.date) save["date"] = write_date(*record.date);
  if (record.win)
    save["win"] = {
        {"at", record.win->at}, {"time", record.win->time}, {"hints", record.win->hints}};
  save.get_ref<Json::object_t&>().reserve(16);
  save["turns"] = Json::array();
  std::visit(
      [&](const auto& game) {
        save["done"] = game.history().done;
        add_moves(save, game);
      },
      session.game());
  return to_text(save);
}

Result<Session> read_save(std::string_view text) {
  try {
    const Parsed fields = accepted(parse({text}));
    const Request save(fields);
    if (save.number("version", 1, INT_MAX) > save_version)
      return fail(ErrorCode::not_offered, "This save is from a newer Addend. Reload to update.");
    Session session(read_record(save));
    if (std::visit([&](auto& game) { return replay(save, game); }, session.game())) return session;
    return fail(ErrorCode::unreadable, "This save is damaged: its moves do not fit its puzzle.");
  } catch (const Refusal& refusal) {
    return fail(ErrorCode::unreadable, "This save is damaged: " + refusal.error.message);
  }
}

}  // namespace addend::json
