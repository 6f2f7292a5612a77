#pragma once

#include <string>
#include <string_view>

#include "addend/games/games.hpp"

namespace addend {

// The first word of `line` that is a puzzle's link: ours, puzz.link's or Penpa+'s. Empty if none
// is.
std::string_view find_link(std::string_view line);

// Whether `text` is nothing but an address on the web, as "bit.ly/abc" is.
bool is_web_address(std::string_view text);

// An error's message starts with the column, counted in the line.
Result<AnyAttempt> read_link(std::string_view escaped);

// Opens the puzzle in the web app at `site`. With no site, a link that only Addend reads.
std::string write_link(const AnyAttempt& attempt, std::string_view site = {});

}  // namespace addend
