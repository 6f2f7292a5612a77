#include "addend/kakuro/generate/standard.hpp"

#include <algorithm>

namespace addend::kakuro {
namespace {

// Smaller grids, and those with short runs, have too few layouts to be choosy.
constexpr int least_roomy_side = 9;
constexpr int least_roomy_run = 6;
constexpr int least_percent_white = 56;
constexpr int least_percent_white_if_roomy = 65;
constexpr int most_percent_white_if_roomy = 85;

}  // namespace

bool meets_standard(const Puzzle& layout, const Brief& brief) {
  if (!brief.is_blank) return true;
  const auto [rows, cols] = layout.size;
  int whites = 0;
  std::array<bool, 4> reaches_edge{};
  for (int row = 1; row < rows; ++row)
    for (int col = 1; col < cols; ++col) {
      if (!layout.at({row, col}).white) continue;
      ++whites;
      const std::array on_edge{row == 1, col == 1, row == rows - 1, col == cols - 1};
      for (int edge = 0; edge < 4; ++edge) reaches_edge[edge] |= on_edge[edge];
    }
  const int percent_white = 100 * whites / ((rows - 1) * (cols - 1));
  if (std::ranges::contains(reaches_edge, false)) return false;
  if (std::min(rows, cols) < least_roomy_side || brief.max_run < least_roomy_run)
    return percent_white >= least_percent_white;
  return percent_white >= least_percent_white_if_roomy &&
         percent_white < most_percent_white_if_roomy;
}

}  // namespace addend::kakuro
