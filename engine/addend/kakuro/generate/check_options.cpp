#include <fmt/format.h>

#include <algorithm>

#include "addend/core/words.hpp"
#include "addend/kakuro/generate/generator.hpp"
#include "addend/kakuro/generate/layout_maker.hpp"
#include "addend/kakuro/runs.hpp"

namespace addend::kakuro {
namespace {

// Each holds all nine digits, so exchanging them whole keeps every sum and gives a second answer.
bool are_interchangeable(const Runs& runs, const Run& one, const Run& other) {
  if (other.length != longest_run || other.first == one.first) return false;
  for (int place = 0; place < longest_run; ++place)
    if (runs.crossing(one, one.cell(place)) != runs.crossing(other, other.cell(place)))
      return false;
  return true;
}

// A hard step needs a run of three cells, and any other but an easy one a run of two.
Result<void> check_room(const Runs& runs, std::optional<Level> level) {
  const int longest = std::ranges::max(runs.all(), {}, &Run::length).length;
  if (level <= Level::easy || (longest > 1 && (level != Level::hard || longest > 2))) return {};
  return fail(ErrorCode::impossible,
              fmt::format("This layout's runs are too short for any {} step.", name(*level)));
}

Result<void> check_layout(const Puzzle& layout, const GenerateOptions& options) {
  const Runs runs(layout);
  if (runs.all().empty()) return fail(ErrorCode::bad_option, "The layout has no white cell.");
  for (const Run& run : runs.all()) {
    const Spot start = layout.size.spot(run.first);
    if (start.row == 0 || start.col == 0)
      return fail(ErrorCode::bad_option,
                  fmt::format("The layout's top row and left column must be black, to hold the "
                              "sums, but {} is white.",
                              place_name(start)));
    if (run.length > longest_run)
      return fail(ErrorCode::impossible,
                  fmt::format("This layout is impossible: the run from {} has {} cells, and there "
                              "are only nine digits.",
                              place_name(start), run.length));
    if (run.length < longest_run || options.minimal_givens) continue;
    for (const CellIndex cell : runs[runs.crossing(run, run.first)])
      if (are_interchangeable(runs, run, runs[runs.through(cell)[run.direction]]))
        return fail(
            ErrorCode::impossible,
            fmt::format(
                "This layout is impossible: the nine-cell runs from {} and from {} "
                "can always be exchanged, which gives a second answer. Allow givens to use it.",
                place_name(start), place_name(layout.size.spot(cell))));
  }
  return check_room(runs, options.level);
}

}  // namespace

int smallest_side(Level level) { return level >= Level::expert ? 7 : level == Level::hard ? 5 : 4; }

Result<void> check_options(const GenerateOptions& options) {
  const auto [rows, cols] = options.layout ? options.layout->size : options.size;
  if (const auto fits = check_size({rows, cols}); !fits)
    return fail(ErrorCode::not_offered, fits.error().message);
  if (options.percent_given < 0 || options.percent_given > 99 ||
      (options.percent_given > 0 && options.minimal_givens))
    return fail(ErrorCode::bad_option, "Givens must be 0 to 99 percent of the cells, or minimal.");
  if (options.level == Level::beyond)
    return fail(ErrorCode::bad_option, "The highest level is master.");
  if (options.layout) return check_layout(*options.layout, options);
  if (std::min(rows, cols) < 5 && options.size != Size{4, 4})
    return fail(ErrorCode::not_offered,
                fmt::format("A {}x{} Kakuro is too small. Sizes are 4x4, and 5x5 to {}x{}.", rows,
                            cols, longest_side, longest_side));
  if (options.max_run && (*options.max_run < 4 || *options.max_run > longest_run))
    return fail(ErrorCode::bad_option, "The longest run must be 4 to 9 cells.");
  if (options.level && std::min(rows, cols) < smallest_side(*options.level))
    return fail(
        ErrorCode::not_offered,
        fmt::format("A {0}x{1} Kakuro is too small to be {2}. That level starts at {3}x{3}.", rows,
                    cols, name(*options.level), smallest_side(*options.level)));
  if (const auto brief = brief_for(options); !LayoutMaker::can_draw(brief))
    return fail(ErrorCode::not_offered,
                fmt::format("No good {}x{} layout is on offer with {} symmetry and runs of up to "
                            "{} cells. Try another symmetry or size, or longer runs.",
                            rows, cols, name(brief.symmetry), brief.max_run));
  return {};
}

}  // namespace addend::kakuro
