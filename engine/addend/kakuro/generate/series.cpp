#include "addend/kakuro/generate/series.hpp"

#include <fmt/format.h>

#include "addend/core/words.hpp"
#include "addend/kakuro/generate/layout_maker.hpp"

namespace addend::kakuro {
namespace {

// Among 10,000 easy 8x8 there is about one pair of twins. The closest pair of as many 9x9 has twice
// the differences that twins may have.
constexpr int most_small_inner_cells = 60;
constexpr int most_small_white_cells = 42;

constexpr std::uint64_t longest_small_series = 1'000'000;
// By then nearly every draw is a twin, and the few puzzles that are left would take minutes.
constexpr int most_redraws = 200;

}  // namespace

bool is_small(const GenerateOptions& options) {
  if (options.layout)
    return std::ranges::count_if(options.layout->cells, &Cell::white) <= most_small_white_cells;
  return (options.size.rows - 1) * (options.size.cols - 1) <= most_small_inner_cells;
}

Result<void> check_small_index(std::uint64_t index) {
  if (index < longest_small_series) return {};
  return fail(ErrorCode::not_offered,
              "A series of puzzles this small ends at a million. Use another seed for more.");
}

Random stream_of(const GenerateOptions& options, int redraw) {
  Random random = Random(options.seed, options.index)
                      .with(redraw)
                      .with(static_cast<int>(options.level.value_or(Level::beyond)))
                      .with(options.percent_given)
                      .with(options.minimal_givens ? 1 : 0);
  if (!options.layout) {
    const LayoutMaker::Brief brief = brief_for(options);
    return random.with(brief.size.rows)
        .with(brief.size.cols)
        .with(static_cast<int>(brief.symmetry))
        .with(brief.max_run);
  }
  for (const CellIndex cell : options.layout->white_cells()) random = random.with(cell);
  return random.with(options.layout->size.cols);
}

Result<Generated> Series::keep_new(Result<Generated> drawn, const GenerateOptions& options,
                                   Generator& generator) {
  for (int redraw = 1; !end_; ++redraw) {
    if (!drawn || !is_small(options) || !made_.add(drawn->puzzle.size, drawn->answer)) return drawn;
    if (redraw <= most_redraws)
      drawn = generator.draw(options, stream_of(options, redraw));
    else
      end_ = {ErrorCode::duplicate,
              fmt::format("This series ends after {}: no new one could be found in so small a "
                          "grid. Ask for fewer, or for a larger grid.",
                          counted(options.index, "puzzle"))};
  }
  return fail(*end_);
}

}  // namespace addend::kakuro
