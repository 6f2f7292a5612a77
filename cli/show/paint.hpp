#pragma once

#include <fmt/color.h>

#include <string>

#include "output.hpp"

namespace addend::cli {

// The row and column numbers that sentences refer to.
enum class Labels : bool { hidden, shown };

inline std::string painted(std::string_view text, fmt::text_style style) {
  return colour_wanted() ? fmt::format(style, "{}", text) : std::string(text);
}

}  // namespace addend::cli
