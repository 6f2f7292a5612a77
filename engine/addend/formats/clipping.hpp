#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "addend/core/error.hpp"

namespace addend {

// The text of one puzzle, or why there is none.
struct Clipping {
  enum class Form : std::uint8_t { grid, json, link, pzprv3, janko, outline };

  std::string text;  // Of a grid: its rows, with a blank line for every other.
  std::int64_t line = 1;
  Form form = Form::grid;
  std::string titles;  // Above a grid.
  bool alone = true;   // No other grid is in its file.
  std::optional<Error> error;
};

}  // namespace addend
