#include "addend/draw/font.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addend/core/text.hpp"

namespace addend::draw {
namespace {

// A letter for each code point from `first`: a space if the font lacks it, or else "0" plus its
// width in fortieths of an em, rounded up.
struct WidthRange {
  char32_t first;
  std::string_view regular;
  std::string_view bold;
};

constexpr WidthRange width_ranges[] = {
#include "addend/draw/font_widths.inc"
};

// Negative for a letter that cannot be printed, and for bytes that are not UTF-8.
int fortieths(std::string_view letter, bool bold) {
  const char32_t code = first_code_point(letter).value_or(0);
  for (const WidthRange& range : width_ranges)
    if (code - range.first < range.regular.size())
      return (bold ? range.bold : range.regular)[code - range.first] - '0';
  return -1;
}

}  // namespace

double width_of(std::string_view text, Type type) {
  int total = 0;
  while (!text.empty()) total += std::max(0, fortieths(take_letter(text), type.bold));
  return total * type.size / 40;
}

Result<void> check_printable(std::string_view text, std::string_view what, int most_lines) {
  if (std::ranges::count(text, '\n') + static_cast<int>(width_of(text, {1}) / 36) >= most_lines)
    return fail(ErrorCode::too_large,
                fmt::format("The {} is longer than the limit of {} lines.", what, most_lines));
  while (!text.empty())
    if (const std::string_view letter = take_letter(text);
        !made_of(letter, "\t\r\n") && fortieths(letter, true) < 0)
      return fail(
          ErrorCode::bad_option,
          fmt::format(
              "The font has no {}, which is in the {}. It takes European alphabets, in UTF-8.",
              excerpt(letter), what));
  return {};
}

std::vector<std::string> wrap(std::string_view text, Type type, double width) {
  std::vector<std::string> lines;
  for (std::string_view rest : split(text, '\n')) {
    std::string line;
    double used = 0;
    for (rest = trimmed(rest); !rest.empty();) {
      std::string_view letter = take_letter(rest);
      if (letter == "\t" || letter == "\r") letter = " ";
      used += width_of(letter, type);
      if (used > width && !line.empty() && letter != " ") {
        const auto space = line.rfind(' ');
        lines.emplace_back(trimmed(std::string_view(line).substr(0, space)));
        line.erase(0, space == std::string::npos ? space : space + 1);
        used = width_of(line, type) + width_of(letter, type);
      }
      line += letter;
    }
    lines.push_back(std::move(line));
  }
  return lines;
}

}  // namespace addend::draw
