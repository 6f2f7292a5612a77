#include "addend/core/text.hpp"

#include <utf8.h>

namespace addend {

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  for (std::size_t end = 0; end != std::string_view::npos; text.remove_prefix(end + 1)) {
    end = text.find(separator);
    pieces.push_back(text.substr(0, end));
  }
  return pieces;
}

std::optional<Size> read_size(std::string_view text) {
  const auto sides = split(text, 'x');
  const auto rows = to_number<std::uint16_t>(sides.front());
  const auto cols = to_number<std::uint16_t>(sides.back());
  return sides.size() <= 2 && rows && cols ? std::optional(Size{*rows, *cols}) : std::nullopt;
}

std::string lowered(std::string_view text) {
  std::string lower(text);
  for (char& letter : lower) letter += letter >= 'A' && letter <= 'Z' ? 'a' - 'A' : 0;
  return lower;
}

std::vector<std::string_view> lines_of(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::string_view line : split(text, '\n')) {
    if (line.ends_with('\r')) line.remove_suffix(1);
    for (const std::string_view part : split(line, '\r')) lines.push_back(part);
  }
  return lines;
}

std::optional<char32_t> first_code_point(std::string_view text) {
  constexpr std::size_t longest_letter = 4;
  if (text[0] >= ' ' && text[0] <= '~') return text[0];  // Most are, and need no decoding.
  const std::string_view start = text.substr(0, longest_letter);
  if (utf8::find_invalid(start.begin(), start.end()) == start.begin()) return std::nullopt;
  return utf8::unchecked::peek_next(start.begin());
}

std::string_view take_letter(std::string_view& text) {
  auto end = text.begin();
  if (first_code_point(text))
    utf8::unchecked::next(end);
  else
    ++end;
  const std::string_view letter(text.begin(), end);
  text.remove_prefix(letter.size());
  return letter;
}

// A byte from 0x80 to 0x9f is a control too where it is no part of a letter.
std::string printable(std::string_view text) {
  std::string shown;
  shown.reserve(text.size());
  while (!text.empty()) {
    const std::string_view letter = take_letter(text);
    const bool is_control = letter < " " || (letter >= "\x7f" && letter < "\xa0") ||
                            (letter >= "\u0080" && letter < "\u00a0");
    shown += is_control ? "?" : letter;
  }
  return shown;
}

std::string excerpt(std::string_view text) {
  constexpr std::size_t most_bytes = 24;
  std::string shown;
  while (!text.empty() && shown.size() < most_bytes) shown += take_letter(text);
  return '"' + printable(shown) + (text.empty() ? "\"" : "...\"");
}

}  // namespace addend
