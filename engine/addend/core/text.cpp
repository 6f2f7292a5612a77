#include "addend/core/text.hpp"

#include <algorithm>
#include <bit>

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

std::string_view take_letter(std::string_view& text) {
  const std::string_view most =
      text.substr(0, std::countl_one(static_cast<unsigned char>(text[0])));
  std::size_t length = 1;
  while (length < most.size() && (text[length] & 0xc0) == 0x80) ++length;
  const std::string_view letter = text.substr(0, length);
  text.remove_prefix(length);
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
  std::size_t length = std::min<std::size_t>(text.size(), 24);
  while (length > 0 && length < text.size() && (text[length] & 0xc0) == 0x80) --length;
  return '"' + printable(text.substr(0, length)) + (length < text.size() ? "...\"" : "\"");
}

}  // namespace addend
