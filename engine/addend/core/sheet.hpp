#pragma once

// A puzzle that is being copied in. A sheet keeps the cells that fall outside when it is made
// smaller, so changing its size loses no work.

#include <algorithm>
#include <vector>

#include "addend/core/grid.hpp"

namespace addend {

template <class Square>
struct Sheet {
  Size size;    // What is in use.
  Size extent;  // What has ever been.
  std::vector<Square> squares;
  int gaps = 0;          // How many sums or digits the original lacks too.
  bool outline = false;  // It is drawn without its blank surroundings.

  [[nodiscard]] Square& at(Spot spot) { return squares[extent.index(spot)]; }
  [[nodiscard]] const Square& at(Spot spot) const { return squares[extent.index(spot)]; }

  void resize(Size wanted, auto fresh) {
    const Size larger{std::max(extent.rows, wanted.rows), std::max(extent.cols, wanted.cols)};
    std::vector<Square> moved;
    moved.reserve(larger.cells());
    for (int cell = 0; cell < larger.cells(); ++cell) {
      const Spot spot = larger.spot(cell);
      moved.push_back(extent.holds(spot) ? at(spot) : fresh(spot));
    }
    *this = {wanted, larger, std::move(moved), wanted == size ? gaps : 0, outline};
  }

  bool operator==(const Sheet&) const = default;
};

// The states that some content has been in.
template <class Content>
class Undoable {
 public:
  [[nodiscard]] const Content& now() const { return states_[now_]; }
  [[nodiscard]] bool can_undo() const { return now_ > 0; }
  [[nodiscard]] bool can_redo() const { return now_ + 1 < states_.size(); }
  void undo() { now_ -= can_undo() ? 1 : 0; }
  void redo() { now_ += can_redo() ? 1 : 0; }
  void forget() { *this = Undoable(now()); }

  explicit Undoable(Content first = {}) : states_{std::move(first)} {}

  // A change that `continues` the last one is undone with it.
  void change(auto edit, bool continues = false) {
    Content next = now();
    edit(next);
    if (next == now()) return;
    states_.resize(now_ + (continues && can_undo() ? 0 : 1));
    if (states_.size() > most_states) states_.erase(states_.begin());
    now_ = states_.size();
    states_.push_back(std::move(next));
  }

 private:
  static constexpr std::size_t most_states = 1000;

  std::vector<Content> states_;
  std::size_t now_ = 0;
};

}  // namespace addend
