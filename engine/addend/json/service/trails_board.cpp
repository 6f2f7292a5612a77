// A Trails game's moves and view.

#include "addend/json/service/methods.hpp"
#include "addend/json/trails.hpp"

namespace addend::json {

using play::TrailsGame;

void make_move(TrailsGame& game, const Request& move) {
  const std::string type = move.text("type");
  const Size size = game.attempt().board.size;
  if (type == "press") {
    game.press(move.spot("at", size));
  } else if (type == "drag") {
    game.drag(move.spot("at", size));
  } else if (type == "release") {
    game.release();
  } else if (type == "tap") {
    game.press(move.has("at") ? move.spot("at", size) : size.spot(game.cursor()));
    game.release();
  } else if (type == "step") {
    game.step(move.number("rows", -1, 1), move.number("cols", -1, 1));
  } else if (type == "drop") {
    game.drop();
  } else if (type == "erase") {
    game.erase();
  } else if (type == "lay") {
    for (const trails::Line& line : accepted(read_lines(move["lines"], size))) game.lay(line);
  } else if (type == "take_back") {
    std::vector<int> lines;
    for (const Parsed& line : move.list("lines"))
      lines.push_back(line.whole(0, trails::most_cells).value_or(-1));
    game.take_back(lines);
  } else if (type == "give_up") {
    game.rewrite(accepted(read_lines(move["answer"], size)));
  } else {
    Request::refuse("type", "a kind of move");
  }
}

Json write_view(const TrailsGame& game) {
  const trails::Board& board = game.attempt().board;
  const bool stuck = game.stuck();
  Json view = write(trails::Attempt{board});
  view.add("lines", write_lines(board.size, game.attempt().lines));
  view.add("in_hand", write_cells(board.size, game.in_hand()));
  view.add("sum", game.sum_in_hand());
  view.add("chosen", write(board.size.spot(game.cursor())));
  view.add("cells_left", game.free().count());
  view.add("stuck", stuck);
  view.add("message", stuck && game.in_hand().empty() ? "No line is left to draw."
                                                      : game.why_it_cannot_count());
  return view;
}

}  // namespace addend::json
