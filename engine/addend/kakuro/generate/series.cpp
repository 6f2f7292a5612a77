// What a Series needs to know of Kakuro.

#include "addend/kakuro/generate/generator.hpp"
#include "addend/kakuro/generate/staircase.hpp"

namespace addend::kakuro {

// Among 10,000 easy 8x8 there is about one pair of twins. The closest pair of as many 9x9 has twice
// the differences that twins may have.
bool is_small(const GenerateOptions& options) {
  constexpr int most_inner_cells = 60;
  constexpr int most_white_cells = 42;
  // Low sums leave few digits to choose from, and short runs few layouts.
  constexpr int highest_low_sum = 15;
  constexpr int most_inner_cells_with_few_choices = 150;
  const auto is_few = [](const Puzzle& puzzle) {
    return std::ranges::count_if(puzzle.cells, &Cell::white) <= most_white_cells;
  };
  if (options.layout) return is_few(*options.layout);
  // A draft may fix nearly everything.
  if (options.draft || (options.outline && is_few(*options.outline))) return true;
  const bool has_few_choices = options.max_sum.value_or(highest_sum) <= highest_low_sum ||
                               options.max_run.value_or(longest_run) <= longest_run_of_a_staircase;
  return (options.size.rows - 1) * (options.size.cols - 1) <=
         (has_few_choices ? most_inner_cells_with_few_choices : most_inner_cells);
}

// Every option that shapes a puzzle counts, or two requests would share a layout and most digits.
Random stream_of(const GenerateOptions& options, int redraw) {
  Random random = Random(options.seed, options.index)
                      .with(redraw)
                      .with(static_cast<int>(options.level.value_or(Level::beyond)))
                      .with(options.percent_given)
                      .with(options.minimal_givens ? 1 : 0)
                      .with(options.max_sum.value_or(highest_sum))
                      .with(options.grid_size().rows)
                      .with(options.grid_size().cols);
  const auto mix_in = [&](const Puzzle& puzzle) {
    for (const CellIndex cell : puzzle.white_cells()) random = random.with(cell);
  };
  if (options.layout) mix_in(*options.layout);
  if (options.layout) return random;
  if (options.outline) mix_in(*options.outline);
  if (options.draft)
    for (const Cell cell : options.draft->puzzle.cells)
      random = random.with(cell.white ? cell.given + 1 : 0).with(cell.across).with(cell.down);
  return random.with(static_cast<int>(options.symmetry.value_or(Symmetry::half_turn)))
      .with(options.shape ? 1 + static_cast<int>(*options.shape) : 0)
      .with(options.max_run.value_or(longest_run));
}

// The answer gives the sums.
Twins::Likeness likeness_of(const Attempt& answered) {
  return {answered.puzzle.size, answered.entries};
}

}  // namespace addend::kakuro
