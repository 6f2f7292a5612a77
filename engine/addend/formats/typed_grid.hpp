#pragma once

#include "addend/formats/clipping.hpp"
#include "addend/formats/entry.hpp"

namespace addend {

// One grid of either game, in any marks.
Entry read_typed_grid(const Clipping& clipping, trails::Rules defaults, GameChoice choice);

}  // namespace addend
