#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "addend/core/budget.hpp"
#include "addend/core/level.hpp"
#include "addend/kakuro/digit_sets.hpp"
#include "addend/kakuro/generate/shapes.hpp"
#include "addend/kakuro/generate/symmetry.hpp"
#include "addend/kakuro/sketch.hpp"

namespace addend::kakuro {

inline constexpr int least_max_run = 2;
inline constexpr int least_max_sum = 10;

struct GenerateOptions {
  Size size{12, 12};
  // By default a half turn, or else the first that a shape or a draft allows.
  std::optional<Symmetry> symmetry;
  std::optional<int> max_run;  // 2 to 9, which is the default.
  // Black and white cells to fill, in place of the three above. Its sums and digits are ignored.
  std::optional<Puzzle> layout;
  std::optional<Level> level = Level::medium;  // Nothing for one answer at no set level.
  int percent_given = 0;                       // Of the white cells, up to 99.
  bool minimal_givens = false;                 // Allow givens that are each needed for one answer.
  std::string seed;
  std::uint64_t index = 0;  // Which puzzle of the seed's series.
  // By default the usual budget for each 2,048 cells or part of that.
  std::optional<Work> budget;
  std::optional<int> max_sum;  // 10 to 45.
  std::optional<Shape> shape;
  // A shape of the caller's own, as white cells. It is stretched to `size`.
  std::optional<Puzzle> outline;
  std::optional<Sketch> draft;  // To finish, in place of `size`.
  // If not, a draft that resists the level is finished at whichever it allows.
  bool insists_on_level = true;

  [[nodiscard]] Size grid_size() const {
    return layout ? layout->size : draft ? draft->puzzle.size : size;
  }

  bool operator==(const GenerateOptions&) const = default;
};

}  // namespace addend::kakuro
