#include "addend/kakuro/generate/check_options.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addend/core/words.hpp"
#include "addend/kakuro/generate/generator.hpp"
#include "addend/kakuro/generate/layout_maker.hpp"
#include "addend/kakuro/generate/staircase.hpp"

namespace addend::kakuro {
namespace {

// Below this, a grid may have no layout at all for a symmetry or for short runs.
constexpr int least_run_that_always_fits = 7;
constexpr int least_max_sum_from_hard_up = 12;
constexpr int least_max_sum_of_a_master = 15;
constexpr int widest_narrow_grid = 6;
constexpr int layouts_tried = 150;
constexpr Work work_of_trying_layouts = 20'000'000;

Result<void> check_ranges(const GenerateOptions& options) {
  if (const auto fits = check_size(options.grid_size()); !fits)
    return fail(ErrorCode::not_offered, fits.error().message);
  if (options.percent_given < 0 || options.percent_given > 99 ||
      (options.percent_given > 0 && options.minimal_givens))
    return fail(ErrorCode::bad_option, "Givens must be 0 to 99 percent of the cells, or minimal.");
  if (options.level == Level::beyond)
    return fail(ErrorCode::bad_option, "The highest level is master.");
  if (options.max_run && (*options.max_run < least_max_run || *options.max_run > longest_run))
    return fail(ErrorCode::bad_option,
                fmt::format("The longest run must be {} to {} cells.", least_max_run, longest_run));
  if (options.max_sum && (*options.max_sum < least_max_sum || *options.max_sum > highest_sum))
    return fail(ErrorCode::bad_option,
                fmt::format("The highest sum must be {} to {}.", least_max_sum, highest_sum));
  if ((options.layout && (options.draft || options.shape || options.outline)) ||
      (options.shape && options.outline))
    return fail(ErrorCode::bad_option,
                "Give only one layout or shape, and no draft with a layout.");
  return {};
}

Result<void> check_size_for(const GenerateOptions& options) {
  const Size size = options.grid_size();
  const int side = std::min(size.rows, size.cols);
  const auto too_small = [&](std::string_view rest) {
    return fail(ErrorCode::not_offered,
                fmt::format("A Kakuro of {}x{} is too small{}.", size.rows, size.cols, rest));
  };
  if (options.shape && side < smallest_side(*options.shape))
    return too_small(fmt::format(" for the {0} shape, which starts at {1}x{1}",
                                 name(*options.shape), smallest_side(*options.shape)));
  if (options.layout || options.draft) return {};
  const Level level = options.level.value_or(Level::easy);
  if (side >= smallest_side(level) || std::ranges::contains(other_sizes(level), size)) return {};
  if (!other_sizes(level).empty())
    return too_small(fmt::format(". Sizes are 3x3, 4x4, and {0}x{0} to {1}x{1}",
                                 smallest_side(level), longest_side));
  return too_small(
      fmt::format(" to be {0}. That level starts at {1}x{1}", name(level), smallest_side(level)));
}

// Low sums and the shortest runs leave too little in doubt for the harder steps.
Result<void> check_level(const GenerateOptions& options, const Brief& brief) {
  if (options.level >= Level::hard && options.level < Level::master && options.insists_on_level &&
      brief.max_sum < least_max_sum_from_hard_up)
    return fail(ErrorCode::not_offered,
                fmt::format("From hard up, a puzzle needs sums up to {} or more.",
                            least_max_sum_from_hard_up));
  if (options.level != Level::master || !options.insists_on_level ||
      (brief.max_sum >= least_max_sum_of_a_master && brief.max_run > longest_run_of_a_staircase))
    return {};
  return fail(
      ErrorCode::not_offered,
      fmt::format("A master needs sums up to {} or more, and runs of up to {} cells or more.",
                  least_max_sum_of_a_master, longest_run_of_a_staircase + 1));
}

// No rule says which grids have a layout, so where there may be none, some are tried.
Result<void> check_for_a_layout(const GenerateOptions& options, const Brief& brief) {
  const auto [rows, cols] = brief.size();
  const Symmetry symmetry = brief.symmetries.back();
  if (options.draft || (brief.is_blank && brief.max_run >= least_run_that_always_fits &&
                        (symmetry == Symmetry::half_turn || symmetry == Symmetry::none)))
    return {};
  LayoutMaker maker;
  Random random(0);
  Budget budget(work_of_trying_layouts);
  // In so narrow a grid a mirror leaves two whole columns white, and two of nine cells can be
  // exchanged.
  const bool is_hopeless = brief.is_blank && symmetry == Symmetry::mirror &&
                           cols <= widest_narrow_grid && rows > longest_run;
  for (int tries = 0; !is_hopeless && tries < layouts_tried && !budget.spent(); ++tries) {
    const Hand hand = draw_character(brief, options.level, random).hand;
    if (maker.draw(brief, hand, tries, random, budget)) return {};
  }
  const auto advice = [&] -> std::string {
    if (!brief.is_blank && maker.fault())
      return fmt::format(
          "At that size the shape resists near {}. A part that is over nine cells long must be "
          "four thick, to have room for a black cell.",
          place_name(*maker.fault()));
    if (!is_staircase(brief)) return "Try another symmetry or size, or longer runs.";
    return brief.max_run == least_max_run ? "Runs of two cells join up only in a 3x3 grid."
                                          : "Runs this short join up only in a band from corner to "
                                            "corner, so try a square grid.";
  };
  return fail(
      ErrorCode::not_offered,
      fmt::format(
          "No good {}x{} layout is on offer with {} symmetry and runs of up to {} cells. {}", rows,
          cols, symmetry == Symmetry::none ? "no" : name(symmetry), brief.max_run, advice()));
}

}  // namespace

int smallest_side(Level level) { return level >= Level::expert ? 7 : 5; }

std::span<const Size> other_sizes(Level level) {
  static constexpr std::array<Size, 2> tiny{{{3, 3}, {4, 4}}};
  return std::span(tiny).first(level <= Level::medium ? tiny.size() : 0);
}

Result<Brief> checked_brief(const GenerateOptions& options) {
  const auto brief =
      check_ranges(options).and_then([&] { return check_size_for(options); }).and_then([&] {
        return brief_for(options);
      });
  if (!brief) return brief;
  return check_level(options, *brief)
      .and_then(
          [&] { return brief->is_blank ? Result<void>() : check_fixed_cells(options, *brief); })
      .and_then(
          [&] { return options.layout ? Result<void>() : check_for_a_layout(options, *brief); })
      .transform([&] { return *brief; });
}

Result<void> check_options(const GenerateOptions& options) {
  return checked_brief(options).transform([](const Brief& /*brief*/) {});
}

}  // namespace addend::kakuro
