// A Kakuro game's moves and view.

#include <algorithm>

#include "addend/json/kakuro.hpp"
#include "addend/json/service/methods.hpp"

namespace addend::json {

using namespace kakuro;
using play::KakuroGame;

namespace {

Json write_sets(const KakuroGame& game, RunIndex index) {
  const Run& run = game.runs()[index];
  const kakuro::Tally tally = game.tally(run);
  Json sets = Json::list();
  for (const Digits set : game.fitting_sets(run))
    if (set != tally.placed)
      sets.add({{"id", set.bits()},
                {"digits", write(set - tally.placed)},
                {"struck", std::ranges::contains(game.aids().struck,
                                                 KakuroGame::StruckSet{index, set.bits()})}});
  return {{"sum", run.sum},
          {"left", run.sum - tally.total},
          {"open", run.length - tally.filled},
          {"sets", sets}};
}

}  // namespace

void make_move(KakuroGame& game, const Request& move) {
  const std::string type = move.text("type");
  const Size size = game.runs().size();
  if (move.has("at")) game.choose(move.spot("at", size));
  if (type == "step") {
    const int rows = move.number("rows", -1, 1);
    const int cols = move.number("cols", -1, 1);
    if (rows != 0 || cols != 0) game.step(rows, cols);
  } else if (type == "enter") {
    game.enter(move.number("digit", 0, 9));
  } else if (type == "note") {
    game.note(move.number("digit", 1, 9));
  } else if (type == "fill_notes") {
    game.fill_notes();
  } else if (type == "bookmark") {
    game.set_bookmark();
  } else if (type == "return_to_bookmark") {
    game.return_to_bookmark();
  } else if (type == "strike") {
    game.strike(move.choice("direction", std::array{across, down}),
                Digits::from_bits(move.number("set", 1, 511)));
  } else if (type == "rewind") {
    game.rewind(move.digit_rows("answer", size));
  } else if (type == "give_up") {
    game.rewrite(move.digit_rows("answer", size));
  } else if (type != "choose") {
    Request::refuse("type", "a kind of move");
  }
}

// Cells leave out what they do not have, which keeps a large grid's view small.
Json write_view(const KakuroGame& game) {
  static constexpr std::array state_names{"open", "right", "repeats", "over", "wrong"};
  const Runs& runs = game.runs();
  const Attempt& attempt = game.attempt();
  const auto conflicts = game.conflicts();
  const auto chosen_runs = runs.through(game.chosen());

  const auto write_cell = [&](int cell) {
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
    if (!attempt.notes[cell].empty()) object.add("notes", write(attempt.notes[cell]));
    if (std::ranges::binary_search(conflicts, cell)) object.add("conflict", true);
    for (const Direction direction : {across, down})
      if (cell != game.chosen() && runs.through(cell)[direction] == chosen_runs[direction])
        object.add("tint", name(direction));
    return object;
  };

  return {{"kind", "kakuro"},
          {"cells", rows_of(runs.size(), write_cell)},
          {"chosen", write(runs.size().spot(game.chosen()))},
          {"across", write_sets(game, chosen_runs[across])},
          {"down", write_sets(game, chosen_runs[down])},
          {"filled", game.filled()},
          {"whites", game.whites()},
          {"bookmarked", game.aids().bookmark.has_value()},
          {"message", game.why_not_won()}};
}

}  // namespace addend::json
