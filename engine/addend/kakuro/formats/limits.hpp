#pragma once

#include <fmt/format.h>

#include "addend/core/text.hpp"
#include "addend/core/words.hpp"
#include "addend/kakuro/puzzle.hpp"

namespace addend::kakuro {

// Several formats count rows and columns without the black top row and left column.
inline std::optional<Size> size_with_border(std::string_view rows, std::string_view cols) {
  const int inner_rows = to_number<std::uint16_t>(rows).value_or(0);
  const int inner_cols = to_number<std::uint16_t>(cols).value_or(0);
  return inner_rows > 0 && inner_cols > 0 ? std::optional(Size{inner_rows + 1, inner_cols + 1})
                                          : std::nullopt;
}

// The cells within that border, in reading order.
inline int inner_count(Size size) { return (size.rows - 1) * (size.cols - 1); }
inline Spot inner_spot(Size size, int inner) {
  return {1 + (inner / (size.cols - 1)), 1 + (inner % (size.cols - 1))};
}

// Leaving it out would make another puzzle.
inline std::unexpected<Error> cannot_hold(std::string_view format, std::string_view what,
                                          Spot spot) {
  return fail(ErrorCode::not_offered,
              fmt::format("{} cannot hold {} in {}. JSON and Addend's own link can.", format, what,
                          place_name(spot)));
}

}  // namespace addend::kakuro
