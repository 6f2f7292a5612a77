#pragma once

#include "addend/core/sheet.hpp"
#include "addend/trails/board.hpp"

namespace addend::trails {

// A Trails board being typed in. An empty cell is a hole, or is still to be typed.
class Editor {
 public:
  struct Content {
    Sheet<std::uint8_t> digits;
    Rules rules;
    std::vector<Line> lines;  // They go when the board changes.

    bool operator==(const Content&) const = default;
  };

  static constexpr int least_side = 3;
  static constexpr int most_side = longest_side;

  Editor();

  void load(const Attempt& attempt);
  void resize(Size size);
  void clear();
  void set_rules(Rules rules);

  void choose(Spot spot);
  void step(int rows, int cols) { choose({chosen().row + rows, chosen().col + cols}); }
  // Moves on to the next cell.
  void type(int digit);
  void erase() { put(0); }
  void set_lines(std::vector<Line> lines);
  void repair(const std::vector<std::pair<Spot, int>>& changes);

  [[nodiscard]] Attempt attempt() const;
  [[nodiscard]] Spot chosen() const;
  [[nodiscard]] int missing() const;
  [[nodiscard]] bool blank() const;
  // The player says that the cells which are empty now are holes.
  void accept_gaps();
  [[nodiscard]] bool copying() const { return missing() > content_.now().digits.gaps; }
  [[nodiscard]] auto& history(this auto& self) { return self.content_; }

 private:
  void put(int digit) { repair({{chosen(), digit}}); }

  Undoable<Content> content_;
  Spot chosen_;
};

}  // namespace addend::trails
