// A Kakuro game's moves, view and saved turns.

#include <algorithm>

#include "addend/kakuro/back_end.hpp"
#include "addend/kakuro/outline.hpp"

namespace addend::kakuro {

using namespace json;

namespace {

Json write_sets(const Play& game, RunIndex index) {
  const Run& run = game.runs()[index];
  const Tally tally = game.tally(run);
  Json sets = Json::list();
  for (const Digits set : game.fitting_sets(run))
    if (set != tally.placed)
      sets.add({{"id", set.bits()},
                {"digits", to_json(set - tally.placed)},
                {"struck",
                 std::ranges::contains(game.aids().struck, Play::StruckSet{index, set.bits()})}});
  return {{"sum", run.sum},
          {"left", run.sum - tally.total},
          {"open", run.length - tally.filled},
          {"sets", sets}};
}

}  // namespace

void make_move(Play& game, const Request& move) {
  const std::string type = move.text("type");
  const Size size = game.runs().size();
  if (move.has("at")) game.choose(move.spot("at", size));
  if (type == "step") {
    const int rows = move.number("rows", -1, 1);
    const int cols = move.number("cols", -1, 1);
    if (rows != 0 || cols != 0) game.step(rows, cols);
    return;
  }
  if (type == "enter") return game.enter(move.number("digit", 0, 9));
  if (type == "note") return game.note(move.number("digit", 1, 9));
  if (type == "apply") return take_step(game, Request(move["step"]));
  if (type == "erase_cells") return game.erase(move.cells("cells", size));
  if (type == "fill_notes") return game.fill_notes();
  if (type == "bookmark") return game.set_bookmark();
  if (type == "return_to_bookmark") return game.return_to_bookmark();
  if (type == "strike")
    return game.strike(move.choice("direction", std::array{across, down}),
                       Digits::from_bits(move.number("set", 1, 511)));
  if (type == "rewind") return game.rewind(move.digit_rows("answer", size));
  if (type == "give_up") return game.rewrite(move.digit_rows("answer", size));
  if (type != "choose") Request::refuse("type", "a kind of move");
}

// Cells leave out what they do not have, which keeps a large grid's view small.
Json write_view(const Play& game) {
  static constexpr std::array state_names{"open", "right", "repeats", "over", "wrong"};
  const Runs& runs = game.runs();
  const Attempt& attempt = game.attempt();
  const auto conflicts = game.conflicts();
  const Region drawn = drawn_cells(attempt.puzzle);
  const auto chosen_runs = runs.through(game.chosen());

  const auto write_cell = [&](int cell) {
    if (!drawn.cells[cell]) return Json{{"outside", true}};
    Json object = Json::object();
    if (!runs.white(cell)) {
      for (const Direction direction : {across, down}) {
        const RunIndex index = runs.after(cell, direction);
        if (runs[index].sum == 0) continue;
        Json sum{{"sum", runs[index].sum},
                 {"state", state_names[static_cast<int>(game.tally(runs[index]).state)]}};
        if (index == chosen_runs[direction]) sum.add("chosen", true);
        object.add(name(direction), sum);
      }
      return object;
    }
    object.add("digit", attempt.digit(cell));
    if (attempt.puzzle.cells[cell].given != 0) object.add("given", true);
    if (!attempt.notes[cell].empty()) object.add("notes", to_json(attempt.notes[cell]));
    if (std::ranges::binary_search(conflicts, cell))
      object.add("conflict", game.rule_broken_at(cell));
    for (const Direction direction : {across, down})
      if (cell != game.chosen() && runs.through(cell)[direction] == chosen_runs[direction])
        object.add("tint", name(direction));
    return object;
  };

  return {{"kind", "kakuro"},
          {"cells", rows_of(runs.size(), write_cell)},
          {"chosen", write_spot(runs.size().spot(game.chosen()))},
          {"across", write_sets(game, chosen_runs[across])},
          {"down", write_sets(game, chosen_runs[down])},
          {"filled", game.filled()},
          {"whites", game.whites()},
          {"bookmarked", game.aids().bookmark.has_value()},
          {"message", game.why_not_won()}};
}

void add_moves(Json& save, const Play& game) {
  save.add("turns", Json::list(game.history().turns, [](const Play::Turn& turn) {
             return Json::list(turn, [](Play::Flip flip) {
               return write_numbers({flip.cell, flip.digit, flip.notes});
             });
           }));
  if (game.aids().bookmark) save.add("bookmark", *game.aids().bookmark);
  if (game.aids().struck.empty()) return;
  save.add("struck", Json::list(game.aids().struck, [&](Play::StruckSet struck) {
             return write_numbers({game.runs()[struck.run].first, game.runs()[struck.run].direction,
                                   struck.digit_bits});
           }));
}

bool replay(const Request& save, Play& game) {
  History<Play::Turn> history{.done = static_cast<std::size_t>(save.number("done"))};
  for (const Parsed& turn : save.list("turns")) {
    auto& flips = history.turns.emplace_back();
    for (const auto& flip : read_lists(turn, 3, UINT16_MAX))
      flips.push_back({static_cast<CellIndex>(flip[0]), static_cast<Digit>(std::min(flip[1], 16)),
                       static_cast<std::uint16_t>(flip[2])});
  }
  Play::Aids aids{.bookmark = save.optional_number("bookmark")};
  if (save.has("struck"))
    for (const auto& struck : read_lists(save["struck"], 3, UINT16_MAX)) {
      if (struck[0] >= game.runs().size().cells() || struck[1] > 1) return false;
      aids.struck.push_back({game.runs().through(struck[0])[struck[1]],
                             (Digits::from_bits(struck[2]) & Digits::all()).bits()});
    }
  return game.replay(history, std::move(aids));
}

}  // namespace addend::kakuro
