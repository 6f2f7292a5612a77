#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "addend/core/level.hpp"
#include "addend/trails/board.hpp"

namespace addend::trails {

// The first three draw the line that is left, at ever busier cells; the next four rule one
// out. The last two draw a line that no technique can: one that search shows every answer to have,
// or one of several that would do.
enum class Technique : std::uint8_t {
  only_line,
  busy_cell,
  crowded_cell,
  cut_off,
  shared_cell,
  stranded_cell,
  trial,
  search,
  free_choice
};

inline constexpr int technique_count = static_cast<int>(Technique::free_choice) + 1;

constexpr TechniqueFacts facts(Technique technique) {
  using enum Level;
  constexpr std::array<TechniqueFacts, technique_count> table{{
      {"only_line", easy, 1},
      {"busy_cell", medium, 1},
      {"crowded_cell", hard, 1},
      {"cut_off", easy, 2},
      {"shared_cell", medium, 5},
      {"stranded_cell", hard, 7},
      {"trial", expert, 15},
      {"search", beyond, 200},
      {"free_choice", beyond, 0},
  }};
  return table[static_cast<int>(technique)];
}

// The most lines that a person is asked to keep in mind for one step.
constexpr int most_lines_cited(Level level) {
  return level == Level::easy ? 3 : level == Level::medium ? 6 : 1 << 20;
}

// The most part-lines that a person is asked to try through a cell, to find its lines. Above medium
// there is no limit.
inline constexpr int most_part_lines_if_easy = 10;
inline constexpr int most_part_lines_if_medium = 20;

// Why the cells that are left cannot be covered: an area does not add up, or a cell has no line.
struct DeadEnd {
  Cells area;
  CellIndex cell = 0;  // If there is no area.
};

// Why a trial must draw a line: each other line through a cell cuts an area off.
struct Forcing {
  struct Rival {
    Cells line;
    Cells area;
  };

  CellIndex cell = 0;
  std::vector<Rival> rivals;
};

struct Step {
  Technique technique = Technique::only_line;
  Cells line;                     // What it draws or rules out.
  CellIndex cell = 0;             // The cell whose lines it looks at.
  CellIndex shared = 0;           // For `shared_cell`: the one that they all take.
  std::vector<Cells> cited;       // Those lines; for `trial`, the ones that it is forced to draw.
  std::vector<Forcing> forcings;  // For `trial`: one for each of those.
  DeadEnd dead_end;               // For `cut_off` and `trial`.

  [[nodiscard]] bool draws() const {
    return technique <= Technique::crowded_cell || technique >= Technique::search;
  }
};

}  // namespace addend::trails
