#pragma once

#include <span>
#include <string_view>

#include "addend/core/level.hpp"
#include "addend/core/region.hpp"

namespace addend {

inline constexpr std::string_view first_steps = "first-steps";

// A kind of puzzle that a menu offers beside a game's usual one.
template <class Options>
struct Theme {
  std::string_view name;
  Options options;  // With its usual size.
  std::span<const int> sides;
  Level hardest;
  Region picture;  // Empty if it has no shape.
};

}  // namespace addend
