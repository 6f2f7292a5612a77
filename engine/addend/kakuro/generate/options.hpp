#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "addend/core/budget.hpp"
#include "addend/core/level.hpp"
#include "addend/kakuro/puzzle.hpp"

namespace addend::kakuro {

// Of the inner cells: those below the top row and right of the left column.
enum class Symmetry : std::uint8_t { half_turn, mirror, none };
inline constexpr std::array symmetries{Symmetry::half_turn, Symmetry::mirror, Symmetry::none};

constexpr std::string_view name(Symmetry symmetry) {
  return std::array{"half-turn", "mirror", "none"}[static_cast<int>(symmetry)];
}

struct GenerateOptions {
  Size size{12, 12};
  Symmetry symmetry = Symmetry::half_turn;
  std::optional<int> max_run;  // 4 to 9. By default 4 for easy, 6 for medium and 9 above.
  // Black and white cells to fill, in place of the three above. Its sums and digits are ignored.
  std::optional<Puzzle> layout;
  std::optional<Level> level = Level::medium;  // Nothing for one answer at no set level.
  int percent_given = 0;                       // Of the white cells, up to 99.
  bool minimal_givens = false;                 // Allow givens that are each needed for one answer.
  std::string seed;
  std::uint64_t index = 0;  // Which puzzle of the seed's series.
  // By default the usual budget for each 2,048 cells or part of that.
  std::optional<Work> budget;

  bool operator==(const GenerateOptions&) const = default;
};

}  // namespace addend::kakuro
