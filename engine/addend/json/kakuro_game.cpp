#include "addend/json/kakuro_game.hpp"

#include <algorithm>
#include <array>

namespace addend::json {

using namespace kakuro;
using play::KakuroGame;

void make_move(KakuroGame& game, const Request& move) {
  const std::string type = move.text("type");
  if (type == "choose") {
    game.choose({move.number("row", 0, longest_side), move.number("col", 0, longest_side)});
  } else if (type == "step") {
    const int rows = move.number("rows", -1, 1);
    const int cols = move.number("cols", -1, 1);
    if (rows != 0 || cols != 0) game.step(rows, cols);
  } else if (type == "enter") {
    game.enter(move.number("digit", 0, 9));
  } else if (type == "undo") {
    game.undo();
  } else if (type == "redo") {
    game.redo();
  } else {
    Request::refuse("type", "a kind of move");
  }
}

Json write(const KakuroGame& game) {
  static constexpr std::array state_names{"open", "right", "repeats", "over", "wrong"};
  const Runs& runs = game.runs();
  const Attempt& attempt = game.attempt();
  const auto conflicts = game.conflicts();
  const auto is_chosen = [&](RunIndex run, Direction direction) {
    return run == runs.through(game.chosen())[direction];
  };

  const auto write_white = [&](int cell) {
    Json object = {{"white", true},
                   {"digit", attempt.digit(cell)},
                   {"given", attempt.puzzle.cells[cell].given != 0},
                   {"conflict", std::ranges::binary_search(conflicts, cell)}};
    for (const Direction direction : {across, down}) {
      const RunIndex run = runs.through(cell)[direction];
      object[direction == across ? "across_sum" : "down_sum"] = runs[run].sum;
      if (cell != game.chosen() && is_chosen(run, direction)) object["tint"] = name(direction);
    }
    return object;
  };

  Json view = roomy_object();
  Json& cells = view["cells"] = rows_of(runs.size(), [&](int cell) {
    return runs.white(cell) ? write_white(cell) : Json{{"white", false}};
  });
  for (int index = 1; index < runs.limit(); ++index) {
    const Run& run = runs[index];
    if (run.sum == 0) continue;
    const Spot clue = runs.size().spot(run.clue());
    cells[clue.row][clue.col][std::string(name(run.direction))] = {
        {"sum", run.sum},
        {"state", state_names[static_cast<int>(game.state(run))]},
        {"chosen", is_chosen(index, run.direction)}};
  }
  view["chosen"] = write(runs.size().spot(game.chosen()));
  view["filled"] = game.filled();
  view["whites"] = game.whites();
  view["can_undo"] = game.can_undo();
  view["can_redo"] = game.can_redo();
  view["won"] = game.won();
  view["why_not_won"] = game.why_not_won();
  return view;
}

}  // namespace addend::json
