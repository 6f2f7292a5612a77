#include "addend/json/saves.hpp"

#include <climits>

#include "addend/json/request.hpp"
#include "addend/json/writing.hpp"

namespace addend::json {

using namespace play;

namespace {

// Turns are lists of lists of numbers in both games.
using Numbers = std::vector<int>;

std::vector<Numbers> read_lists(const Parsed& lists, std::size_t width, int highest) {
  std::vector<Numbers> found;
  if (lists.type != Parsed::Type::list) Request::refuse("turns", "lists");
  for (const Parsed& list : lists.items()) {
    if (list.type != Parsed::Type::list || (width != 0 && list.items().size() != width))
      Request::refuse("turns", "lists");
    found.emplace_back();
    for (const Parsed& item : list.items()) {
      const auto number = item.whole(0, highest);
      if (!number) Request::refuse("turns", "numbers");
      found.back().push_back(*number);
    }
  }
  return found;
}

void add_moves(Json& save, const KakuroGame& game) {
  save.add("turns", Json::list(game.history().turns, [](const KakuroGame::Turn& turn) {
             return Json::list(turn, [](KakuroGame::Flip flip) {
               return write_numbers({flip.cell, flip.digit, flip.notes});
             });
           }));
  if (game.aids().bookmark) save.add("bookmark", *game.aids().bookmark);
  if (game.aids().struck.empty()) return;
  save.add("struck", Json::list(game.aids().struck, [&](KakuroGame::StruckSet struck) {
             return write_numbers({game.runs()[struck.run].first, game.runs()[struck.run].direction,
                                   struck.set.bits()});
           }));
}

void add_moves(Json& save, const TrailsGame& game) {
  save.add("turns", Json::list(game.history().turns, [](const TrailsGame::Turn& turn) {
             return Json::list(turn, [](const trails::Line& line) { return Json::list(line); });
           }));
}

bool replay(const Request& save, KakuroGame& game) {
  History<KakuroGame::Turn> history{.done = static_cast<std::size_t>(save.number("done"))};
  for (const Parsed& turn : save.list("turns")) {
    auto& flips = history.turns.emplace_back();
    for (const Numbers& flip : read_lists(turn, 3, UINT16_MAX))
      flips.push_back({static_cast<CellIndex>(flip[0]),
                       static_cast<kakuro::Digit>(std::min(flip[1], 16)),
                       static_cast<std::uint16_t>(flip[2])});
  }
  KakuroGame::Aids aids{.bookmark = save.optional_number("bookmark")};
  if (save.has("struck"))
    for (const Numbers& struck : read_lists(save["struck"], 3, UINT16_MAX)) {
      if (struck[0] >= game.runs().size().cells() || struck[1] > 1) return false;
      aids.struck.push_back({game.runs().through(struck[0])[struck[1]],
                             kakuro::Digits::from_bits(struck[2]) & kakuro::Digits::all()});
    }
  return game.replay(history, std::move(aids));
}

bool replay(const Request& save, TrailsGame& game) {
  History<TrailsGame::Turn> history{.done = static_cast<std::size_t>(save.number("done"))};
  for (const Parsed& turn : save.list("turns")) {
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
    record.win = {win.millis("at"), win.millis("time"), win.number("hints")};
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
  if (record.category.level) save.add("level", name(*record.category.level));
  if (record.date) save.add("date", write_date(*record.date));
  if (record.win)
    save.add("win",
             {{"at", record.win->at}, {"time", record.win->time}, {"hints", record.win->hints}});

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
