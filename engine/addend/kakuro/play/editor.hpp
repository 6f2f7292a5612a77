#pragma once

#include <functional>

#include "addend/core/sheet.hpp"
#include "addend/kakuro/attempt.hpp"
#include "addend/kakuro/runs.hpp"

namespace addend::kakuro {

// A Kakuro being copied in: first its pattern, then its sums, then any digits.
class Editor {
 public:
  struct Square {
    Cell cell;
    Digit entry = 0;
    bool hinted = false;

    bool operator==(const Square&) const = default;
  };

  static constexpr int least_side = 3;
  static constexpr int most_side = 64;

  Editor();

  void load(const Attempt& attempt);
  void resize(Size size);
  void clear();

  // `half` matters in a black cell that has two runs.
  void choose(Spot spot, Direction half = down);
  void step(int rows, int cols);
  void switch_half();
  // Stays if no sum is missing.
  void go_to_missing_sum();

  // Turns the chosen cell's colour. `symmetric` turns its partner under a half turn too.
  void turn(bool symmetric);
  // Gives a cell the colour of the one last turned, as part of that move.
  void spread(Spot spot, bool symmetric);
  // A digit of a sum, moving on once the sum is whole; or a white cell's, which may be `printed`.
  void type(int digit, bool printed);
  void erase();
  void take_hint(Spot spot, Digit digit);
  void repair(const std::vector<std::pair<Spot, Cell>>& changes);

  [[nodiscard]] Attempt attempt() const;
  [[nodiscard]] Spot chosen() const;
  [[nodiscard]] Direction half() const { return half_; }
  // Whether a run of two cells or more starts after this cell. Only those are asked for.
  [[nodiscard]] bool wants_sum(Spot spot, Direction direction) const {
    return run_length(spot, direction) > 1;
  }
  // A sum that waits for its second digit is missing too.
  [[nodiscard]] int missing() const;
  [[nodiscard]] bool blank() const;
  // The player says that the original has no sum where one is missing now.
  void accept_gaps();
  [[nodiscard]] bool copying() const;
  [[nodiscard]] auto& history(this auto& self) { return self.sheet_; }

 private:
  [[nodiscard]] int run_length(Spot spot, Direction direction) const;
  [[nodiscard]] bool lacks_sum(Spot spot, Direction direction) const;
  // Every change but a load goes through this.
  void change(const std::function<void(Sheet<Square>&)>& edit, bool continues = false);
  [[nodiscard]] bool is_half_typed(Spot spot, Direction direction) const;
  void paint(Spot spot, bool white, bool symmetric, bool continues);

  Undoable<Sheet<Square>> sheet_;
  Spot chosen_{1, 1};
  Direction half_ = down;
  int first_digit_ = 0;  // Of the sum being typed.
};

}  // namespace addend::kakuro
