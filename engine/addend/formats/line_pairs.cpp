#include "addend/formats/line_pairs.hpp"

#include <algorithm>

namespace addend {
namespace {

// As in "K123". A longer line of letters and digits may be a row with slips.
constexpr std::size_t longest_numbering = 4;

// Whether a line with no separator could be an unspaced row next to `beside`, perhaps with a slip.
// "K12" and "8x7" need their mark to be there too.
bool could_be_unspaced(const TypedLine& line, const TypedLine& beside) {
  const auto mark = line.text.find_first_not_of("0123456789. ");
  if (line.kind == TypedLine::unspaced || mark == std::string::npos)
    return line.text.size() >= narrowest_row;
  // With an "x" it would be a size.
  return std::ranges::contains(beside.text, line.text[mark]) ||
         (line.text.size() > longest_numbering &&
          made_of(lowered(line.text), "0123456789.abcdefghijklmnopqrstuvwyz"));
}

}  // namespace

bool are_alike(const TypedLine& one, const TypedLine& other) {
  if (one.pieces == 1 && other.pieces == 1 &&
      one.width(no_separator) == other.width(no_separator) && could_be_unspaced(one, other) &&
      could_be_unspaced(other, one))
    return true;
  return std::ranges::any_of(separators, [&](char separator) {
    const auto [fewer, more] = std::minmax({one.width(separator), other.width(separator)});
    return fewer >= narrowest_row && (fewer == more || separator == '\t');
  });
}

bool is_penpa_row(const TypedLine& line, const TypedLine& top_row) {
  return made_of(line.text, ".123456789") && std::ssize(line.text) + 1 == top_row.width('\t') &&
         top_row.text.contains("\\");
}

bool is_ornament(const TypedLine& line, const TypedLine& row) {
  const char mark = line.only_mark();
  return mark != '\0' && !row.text.contains(mark);
}

bool is_size_of(const TypedLine& line, const TypedLine& row) {
  const bool has_empty_cell = std::ranges::any_of(std::string_view("\t,;"), [&](char separator) {
    return row.width(separator) > row.pieces + 1;
  });
  return !has_empty_cell && line.text.contains(std::to_string(row.pieces));
}

}  // namespace addend
