#include <fmt/format.h>

#include <algorithm>

#include "addend/trails/generate/generator.hpp"

namespace addend::trails {

// High targets have long lines, and long lines have so many rivals that large boards seldom come
// out. These bounds were found by trying each mix.
std::optional<Targets> offered_targets(Size size, std::optional<Level> level, int min_length) {
  if (std::min(size.rows, size.cols) < least_side_made ||
      std::max(size.rows, size.cols) > most_side_made || level > Level::expert || min_length < 2 ||
      min_length > 4)
    return std::nullopt;
  if (min_length != 3)
    return !level || size.cells() <= 49 ? std::optional(Targets{14, 24}) : std::nullopt;
  return Targets{10, !level ? 30 : size.cells() <= 49 ? 28 : 21};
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
  const auto targets = offered_targets(options.size, options.level, min_length);
  if (!targets)
    return fail(ErrorCode::not_offered,
                "A shortest line of 2 or 4 cells is on offer up to 49 cells, or at no set level. "
                "Otherwise it is 3.");
  if (target < targets->lowest || target > targets->highest)
    return fail(ErrorCode::not_offered,
                fmt::format("At this size and level, the targets on offer are {} to {}.",
                            targets->lowest, targets->highest));
  return {};
}

}  // namespace addend::trails
