#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "addend/games/games.hpp"

namespace addend {

enum class Format : std::uint8_t { text, json, csv, link, puzzlink, pzprv3 };
inline constexpr std::array formats{Format::text, Format::json,     Format::csv,
                                    Format::link, Format::puzzlink, Format::pzprv3};

constexpr std::string_view name(Format format) {
  return std::array{"text", "json", "csv", "link", "puzzlink", "pzprv3"}[static_cast<int>(format)];
}

struct Written {
  std::string text;  // Ends with a line break.
  std::string loss;  // A sentence on what is left out, if anything is.
};

// Fails if the format cannot hold the puzzle itself. `site` is the web app's address, for a link.
Result<Written> write_puzzle(const AnyAttempt& attempt, Format format, std::string_view site = {});

}  // namespace addend
