#pragma once

#include <variant>

#include "addend/play/kakuro_game.hpp"
#include "addend/play/record.hpp"
#include "addend/play/trails_game.hpp"

namespace addend::play {

// A game with its clock and its record. The engine has no clock, so every call is told the time.
class Session {
 public:
  using AnyGame = std::variant<KakuroGame, TrailsGame>;

  // The record's code must be sound.
  explicit Session(Record record);

  [[nodiscard]] const Record& record() const { return record_; }
  [[nodiscard]] const AnyGame& game() const { return game_; }
  // To replay a save.
  [[nodiscard]] AnyGame& game() { return game_; }
  [[nodiscard]] bool over() const;
  [[nodiscard]] bool paused() const { return paused_; }
  // From the first move on, except while it is paused, hidden or over.
  [[nodiscard]] bool running() const {
    return record_.played_at != 0 && !paused_ && !hidden_ && !over();
  }

  // Brings the clock up to date. Call it before each of the calls below.
  void tick(Millis now);

  // Has `move` act on the game, unless that is paused or over. `counts` if it starts the clock.
  template <class Move>
  void play(bool counts, Move move) {
    if (paused_ || over()) return;
    std::visit(move, game_);
    if (counts) take_stock();
  }

  void use_hint();
  // Call it before the move that fills in the answer.
  void give_up() { record_.gave_up = true; }
  // The clock goes on, unless the game was over.
  void restart();
  void pause(bool paused) { paused_ = paused && !over(); }
  void hide(bool hidden) { hidden_ = hidden; }

 private:
  void take_stock();

  Record record_;
  AnyGame game_;
  Millis now_ = 0;
  bool paused_ = false;
  bool hidden_ = false;
};

}  // namespace addend::play
