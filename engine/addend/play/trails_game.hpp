#pragma once

#include <span>
#include <string>
#include <vector>

#include "addend/play/history.hpp"
#include "addend/trails/board.hpp"

namespace addend::play {

// A Trails board being played. The line in hand grows by drags, taps and keys alike, and is laid
// as soon as it is let go of and counts.
class TrailsGame {
 public:
  // Lines to add or, if they are there, to remove.
  using Turn = std::vector<trails::Line>;

  explicit TrailsGame(trails::Attempt attempt);
  // False if the turns do not fit the board.
  bool replay(const History<Turn>& history);

  // Removes the line there; or else grows, shortens or starts the line in hand.
  void press(Spot spot);
  // Goes there through every cell on the way, as far as it can.
  void drag(Spot spot);
  void release();
  // Moves the cursor, and the line in hand with it.
  void step(int rows, int cols);
  void drop() { in_hand_.clear(); }
  // Shortens the line in hand, or removes the one under the cursor.
  void erase();

  // Does nothing unless the line counts.
  void lay(const trails::Line& line);
  void take_back(std::span<const int> lines);
  // Replaces all the lines. Those that do not count are left out.
  void rewrite(std::span<const trails::Line> lines);
  // Lays the lines of `position` in place of any that they cross, as one turn. False if they are
  // there.
  bool bring(const trails::Attempt& position);
  // See History.
  void forget(std::size_t turns) { history_.forget(turns); }
  // Leaves one turn that lays all the lines.
  void keep_only_the_board() { history_ = {{attempt_.lines}, 1}; }
  void undo();
  void redo();

  [[nodiscard]] const trails::Attempt& attempt() const { return attempt_; }
  [[nodiscard]] const History<Turn>& history() const { return history_; }
  // All that a save keeps.
  [[nodiscard]] const History<Turn>& work() const { return history_; }
  [[nodiscard]] const trails::Line& in_hand() const { return in_hand_; }
  [[nodiscard]] bool can_undo() const { return history_.can_undo() || !in_hand_.empty(); }
  [[nodiscard]] int sum_in_hand() const { return attempt_.board.sum(trails::Cells::of(in_hand_)); }
  [[nodiscard]] CellIndex cursor() const { return cursor_; }
  [[nodiscard]] trails::Cells free() const { return free_; }
  [[nodiscard]] bool won() const { return free_.empty(); }
  [[nodiscard]] int percent_done() const {
    return 100 - (100 * free_.count() / attempt_.board.cells().count());
  }
  // Why the line in hand cannot count however it goes on. Empty if it may yet.
  [[nodiscard]] std::string why_it_cannot_count() const;
  // Whether cells are left but no line can be drawn.
  [[nodiscard]] bool stuck() const;

 private:
  bool reach(CellIndex cell);
  bool apply(const Turn& turn);
  void take(Turn turn);

  trails::Attempt attempt_;
  trails::Cells free_;
  History<Turn> history_;
  trails::Line in_hand_;
  CellIndex cursor_;
};

}  // namespace addend::play
