#pragma once

#include <string>
#include <string_view>

#include "addend/core/level.hpp"

namespace addend::cli {

// `text` in lines of a terminal's width, after `label` on the first and lined up under it.
std::string wrapped(std::string_view label, std::string_view text);

// "hard, score 231.5".
std::string level_and_score(Level level, int tenths);

}  // namespace addend::cli
