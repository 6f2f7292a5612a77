#pragma once

#include <span>
#include <string>
#include <vector>

#include "addend/core/history.hpp"
#include "addend/trails/board.hpp"

namespace addend::trails {

// A Trails board being played. The line in hand grows by drags, taps and keys alike, and is laid
// as soon as it is let go of and counts.
class Play {
 public:
  // Lines to add or, if they are there, to remove.
  using Turn = std::vector<Line>;

  explicit Play(Attempt attempt);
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
  void lay(const Line& line);
  void take_back(std::span<const int> lines);
  // Replaces all the lines. Those that do not count are left out.
  void rewrite(std::span<const Line> lines);
  // Lays the lines of `position` in place of any that they cross, as one turn. False if they are
  // there.
  bool bring(const Attempt& position);
  // See History.
  void forget(std::size_t turns) { history_.forget(turns); }
  // Leaves one turn that lays all the lines.
  void keep_only_the_board() { history_ = {{attempt_.lines}, 1}; }
  void undo();
  void redo();

  [[nodiscard]] const Attempt& attempt() const { return attempt_; }
  [[nodiscard]] const History<Turn>& history() const { return history_; }
  // All that a save keeps.
  [[nodiscard]] const History<Turn>& work() const { return history_; }
  [[nodiscard]] const Line& in_hand() const { return in_hand_; }
  [[nodiscard]] bool can_undo() const { return history_.can_undo() || !in_hand_.empty(); }
  [[nodiscard]] int sum_in_hand() const { return attempt_.board.sum(Cells::of(in_hand_)); }
  [[nodiscard]] CellIndex cursor() const { return cursor_; }
  [[nodiscard]] Cells free() const { return free_; }
  [[nodiscard]] bool won() const { return free_.empty(); }
  [[nodiscard]] int percent_done() const {
    return 100 - (100 * free_.count() / attempt_.board.cells().count());
  }
  // Why the line in hand cannot count however it goes on, or that none is left. Otherwise empty.
  [[nodiscard]] std::string message(bool is_stuck) const;
  // Whether cells are left but no line can be drawn.
  [[nodiscard]] bool stuck() const;

 private:
  bool reach(CellIndex cell);
  bool apply(const Turn& turn);
  void take(Turn turn);

  Attempt attempt_;
  Cells free_;
  History<Turn> history_;
  Line in_hand_;
  CellIndex cursor_;
};

}  // namespace addend::trails
