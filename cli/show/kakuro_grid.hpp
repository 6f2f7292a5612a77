#pragma once

// The parts that a Kakuro's grid has with marks and without.

#include "addend/kakuro/formats/outline_drawing.hpp"
#include "addend/kakuro/outline.hpp"
#include "show/games.hpp"

namespace addend::cli {

inline constexpr int least_cell_width = kakuro::drawn_cell_width;

inline std::string show_black(kakuro::Cell cell, int width) {
  if (cell == kakuro::Cell{} && !colour_wanted()) return fmt::format("{:█<{}}", "", width);
  const auto sum = [](int value) { return value != 0 ? std::to_string(value) : ""; };
  const std::string sums = fmt::format("{:>2}{}{:<2}", sum(cell.down),
                                       cell == kakuro::Cell{} ? ' ' : '\\', sum(cell.across));
  return painted(fmt::format("{:^{}}", sums, width),
                 bg(fmt::terminal_color::bright_black) | fg(fmt::terminal_color::bright_white));
}

// The lines between cells. An outline has a firm one round it, and none outside.
class Walls {
 public:
  Walls(const kakuro::Puzzle& puzzle, int width)
      : drawn_(drawn_cells(puzzle)), has_outline_(puzzle.outline), width_(width) {}

  [[nodiscard]] bool has(Spot spot) const { return drawn_.has(spot); }
  [[nodiscard]] std::string outside() const { return std::string(width_, ' '); }

  [[nodiscard]] std::string_view left_of(Spot spot) const {
    return kakuro::outline_walls[sides(spot, {spot.row, spot.col - 1})];
  }

  // A whole line.
  [[nodiscard]] std::string above(int row) const {
    std::string line(corner({row, 0}));
    for (int col = 0; col < drawn_.size.cols; ++col) {
      for (int place = 0; place < width_; ++place)
        line += kakuro::outline_floors[sides({row, col}, {row - 1, col})];
      line += corner({row, col + 1});
    }
    return ended(std::move(line));
  }

  static std::string ended(std::string line) {
    line.resize(line.find_last_not_of(' ') + 1);
    return line + '\n';
  }

 private:
  [[nodiscard]] int sides(Spot one, Spot other) const {
    return has_outline_ ? int{has(one)} + int{has(other)} : 2;
  }

  // At the cell's top left.
  [[nodiscard]] std::string_view corner(Spot spot) const {
    constexpr std::array<std::string_view, 16> light{"",  "┘", "└", "┴", "┐", "┤", "", "",
                                                     "┌", "",  "├", "",  "┬", "",  "", "┼"};
    const auto [row, col] = spot;
    const int around = int{has({row - 1, col - 1})} + (2 * int{has({row - 1, col})}) +
                       (4 * int{has({row, col - 1})}) + (8 * int{has(spot)});
    return (has_outline_ ? kakuro::outline_corners : light)[around];
  }

  Region drawn_;
  bool has_outline_;
  int width_;
};

}  // namespace addend::cli
