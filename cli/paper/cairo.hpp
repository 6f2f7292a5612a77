#pragma once

#include <functional>
#include <string>

#include "addend/core/error.hpp"
#include "addend/draw/drawing.hpp"

namespace addend::cli {

// Cairo takes four bytes a pixel.
inline constexpr int most_png_side = 8000;

Result<std::string> write_png(const draw::Drawing& drawing, double pixels_a_point);

// All the pages must be of one size. The same pages give the same bytes.
Result<std::string> write_pdf(int pages, const std::function<draw::Drawing(int)>& page,
                              const std::string& title = {}, const std::string& author = {});

}  // namespace addend::cli
