#pragma once

#include <string>

#include "addend/draw/drawing.hpp"

namespace addend::draw {

// On white, at the drawing's size in points.
std::string write_svg(const Drawing& drawing);

}  // namespace addend::draw
