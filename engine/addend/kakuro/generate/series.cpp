// What a Series needs to know of Kakuro.

#include "addend/kakuro/generate/generator.hpp"

namespace addend::kakuro {

// Among 10,000 easy 8x8 there is about one pair of twins. The closest pair of as many 9x9 has twice
// the differences that twins may have.
bool is_small(const GenerateOptions& options) {
  constexpr int most_inner_cells = 60;
  constexpr int most_white_cells = 42;
  if (options.layout)
    return std::ranges::count_if(options.layout->cells, &Cell::white) <= most_white_cells;
  return (options.size.rows - 1) * (options.size.cols - 1) <= most_inner_cells;
}

// Every option that shapes a puzzle counts, or two requests would share a layout and most digits.
Random stream_of(const GenerateOptions& options, int redraw) {
  Random random = Random(options.seed, options.index)
                      .with(redraw)
                      .with(static_cast<int>(options.level.value_or(Level::beyond)))
                      .with(options.percent_given)
                      .with(options.minimal_givens ? 1 : 0);
  if (!options.layout)
    return random.with(options.size.rows)
        .with(options.size.cols)
        .with(static_cast<int>(options.symmetry))
        .with(options.max_run.value_or(0));
  for (const CellIndex cell : options.layout->white_cells()) random = random.with(cell);
  return random.with(options.layout->size.cols);
}

// The answer gives the sums.
std::optional<Twins::Twin> add_to(Twins& twins, const Attempt& answered) {
  return twins.add(answered.puzzle.size, answered.entries);
}

}  // namespace addend::kakuro
