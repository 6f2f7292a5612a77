#include <fmt/format.h>

#include <algorithm>

#include "addend/trails/generate/generator.hpp"

namespace addend::trails {

namespace {

// In cells.
constexpr int least_roomy = 25;
constexpr int most_small = 49;

int lowest_target(std::optional<Level> level, int min_length) {
  if (min_length == 4) return 14;
  // Pairs that make 10 or 11 are in plain sight.
  return min_length == 2 && level >= Level::hard ? 12 : 10;
}

// High targets have long lines, which have so many rivals and part-lines that boards seldom come
// out.
int highest_target_for(int cells, std::optional<Level> level, int min_length) {
  const bool is_middling = cells >= least_roomy && cells <= most_small;
  if (level && !is_middling) return 21;
  if (min_length != 3) return 24;
  return level ? 28 : 30;
}

}  // namespace

// These bounds were found by trying each mix.
std::optional<Targets> offered_targets(Size size, std::optional<Level> level, int min_length) {
  const int cells = size.cells();
  if (std::min(size.rows, size.cols) < least_side_made ||
      std::max(size.rows, size.cols) > most_side_made || level > Level::expert || min_length < 2 ||
      min_length > 4)
    return std::nullopt;
  if (cells < least_roomy && (level == Level::expert || min_length == 4)) return std::nullopt;
  if (cells > most_small && level && min_length == 4) return std::nullopt;
  return Targets{lowest_target(level, min_length), highest_target_for(cells, level, min_length)};
}

Result<void> check_options(const GenerateOptions& options) {
  const auto [rows, cols] = options.size;
  const auto [target, min_length] = options.rules;
  if (const auto sound = check_rules(options.rules); !sound) return sound;
  if (std::min(rows, cols) < least_side_made || std::max(rows, cols) > most_side_made)
    return fail(ErrorCode::not_offered,
                fmt::format("Trails boards are made from {0}x{0} to {1}x{1}.", least_side_made,
                            most_side_made));
  if (options.level > Level::expert)
    return fail(ErrorCode::not_offered, "The highest Trails level is expert.");
  if (options.level == Level::expert && options.size.cells() < least_roomy)
    return fail(ErrorCode::not_offered,
                fmt::format("An expert board needs {} cells or more.", least_roomy));
  const auto targets = offered_targets(options.size, options.level, min_length);
  if (!targets)
    return fail(ErrorCode::not_offered,
                fmt::format("The shortest line is 2 or 3 cells. It may be 4 from {} cells up: to "
                            "{} at a level, or to any size at none.",
                            least_roomy, most_small));
  if (target < targets->lowest || target > targets->highest)
    return fail(ErrorCode::not_offered,
                fmt::format("At this size and level, with lines of {} cells or more, the targets "
                            "on offer are {} to {}.",
                            min_length, targets->lowest, targets->highest));
  return {};
}

}  // namespace addend::trails
