// A Kakuro game's moves and view.

#include <algorithm>

#include "addend/core/lists.hpp"
#include "addend/json/kakuro.hpp"
#include "addend/json/service/methods.hpp"

namespace addend::json {

using namespace kakuro;
using play::KakuroGame;

namespace {

Json write_sets(const KakuroGame& game, RunIndex index) {
  const Run& run = game.runs()[index];
  const KakuroGame::Tally tally = game.tally(run);
  Json sets = Json::array();
  for (const Digits set : game.fitting_sets(run))
    if (set != tally.placed)
      sets.push_back({{"id", set.bits()},
                      {"digits", write(set - tally.placed)},
                      {"struck", holds(game.aids().struck, KakuroGame::StruckSet{index, set})}});
  return {{"sum", run.sum},
          {"left", run.sum - tally.total},
          {"open", run.length - tally.filled},
          {"sets", std::move(sets)}};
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
    std::vector<CellIndex> wrong;
    for (const Parsed& cell : move["cells"])
      if (const auto spot = read_spot(cell, size)) wrong.push_back(size.index(*spot));
    game.rewind(wrong);
  } else if (type == "give_up") {
    const auto read_digit = [](const Parsed& value, std::size_t /*cell*/) {
      return read_int(value, 0, 9);
    };
    game.rewrite(accepted(read_rows<Digit>(move.all(), "answer", size, read_digit, "a digit")));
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
    if (!runs.white(cell)) return object;
    object["digit"] = attempt.digit(cell);
    if (attempt.puzzle.cells[cell].given != 0) object["given"] = true;
    if (!attempt.notes[cell].empty()) object["notes"] = write(attempt.notes[cell]);
    if (std::ranges::binary_search(conflicts, cell)) object["conflict"] = true;
    for (const Direction direction : {across, down})
      if (cell != game.chosen() && runs.through(cell)[direction] == chosen_runs[direction])
        object["tint"] = name(direction);
    return object;
  };

  Json view = roomy_object();
  view["kind"] = "kakuro";
  Json& cells = view["cells"] = rows_of(runs.size(), write_cell);
  for (RunIndex index = 1; index < runs.limit(); ++index) {
    const Run& run = runs[index];
    if (run.sum == 0) continue;
    const Spot clue = runs.size().spot(run.clue());
    Json& sum = cells[clue.row][clue.col][std::string(name(run.direction))];
    sum["sum"] = run.sum;
    sum["state"] = state_names[static_cast<int>(game.state(run))];
    if (index == chosen_runs[run.direction]) sum["chosen"] = true;
  }
  view["chosen"] = write(runs.size().spot(game.chosen()));
  view["across"] = write_sets(game, chosen_runs[across]);
  view["down"] = write_sets(game, chosen_runs[down]);
  view["filled"] = game.filled();
  view["whites"] = game.whites();
  view["bookmarked"] = game.aids().bookmark.has_value();
  view["message"] = game.why_not_won();
  return view;
}

}  // namespace addend::json
