#pragma once

#include <charconv>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "addend/core/grid.hpp"

namespace addend {

inline constexpr std::size_t most_puzzle_bytes = 1 << 20;

constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

constexpr std::string_view trimmed(std::string_view text, std::string_view spare = " \t\r") {
  const auto first = text.find_first_not_of(spare);
  if (first == std::string_view::npos) return text.substr(0, 0);
  return text.substr(first, text.find_last_not_of(spare) + 1 - first);
}

constexpr bool made_of(std::string_view text, std::string_view letters) {
  return text.find_first_not_of(letters) == std::string_view::npos;
}

template <class Number = int>
std::optional<Number> to_number(std::string_view text) {
  Number number{};
  const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc{} && stop == text.data() + text.size() ? std::optional(number)
                                                                   : std::nullopt;
}

// In ASCII lower case.
std::string lowered(std::string_view text);

// "9x12", or "9" for 9x9.
std::optional<Size> read_size(std::string_view text);

// Keeps empty pieces.
std::vector<std::string_view> split(std::string_view text, char separator);

// Without their endings, whichever system wrote them.
std::vector<std::string_view> lines_of(std::string_view text);

// Nothing if `text`, which must not be empty, does not start with a character of UTF-8.
std::optional<char32_t> first_code_point(std::string_view text);

// Takes that character off the front, or else one byte.
std::string_view take_letter(std::string_view& text);

// The user's text with no control characters, which a terminal would obey.
std::string printable(std::string_view text);

// The same, cut short and in quotes, to go into a message.
std::string excerpt(std::string_view text);

// A piece of a file, and the number of its first line.
struct Passage {
  std::string_view text;
  std::int64_t line = 1;
};

}  // namespace addend
