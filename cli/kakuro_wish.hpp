#pragma once

#include "arguments.hpp"

namespace addend::cli {

// The options of `generate kakuro`, with the files that they name read in.
struct KakuroWish {
  std::vector<kakuro::GenerateOptions> in_turn;  // One for each layout.
  std::vector<std::string> titles;               // Of those, for messages.
  Output warnings;
};

Result<KakuroWish> kakuro_wish(const Arguments& arguments);

}  // namespace addend::cli
