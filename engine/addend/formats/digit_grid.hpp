#pragma once

#include "addend/core/table.hpp"
#include "addend/formats/clipping.hpp"
#include "addend/formats/entry.hpp"

namespace addend {

// Enough to solve what a person would type: about a hundredth of a second.
inline constexpr Work budget_to_tell_games = 400'000;

// Digits and holes are a Trails board or a Kakuro's answer, whichever they are valid as.
Entry read_digit_grid(const Table& table, const Clipping& clipping, trails::Rules defaults,
                      GameChoice choice);

}  // namespace addend
