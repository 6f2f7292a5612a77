#pragma once

#include <array>

#include "addend/core/table.hpp"

namespace addend {

// What a line of a typed file looks like by itself, whatever marks and separators the file uses.
class TypedLine {
 public:
  enum Kind : std::uint8_t {
    blank,  // Also a spreadsheet's empty row.
    rule,   // Drawn between rows.
    title,  // Or a comment.
    // Only the lines around them tell these two from rows.
    label,     // "9 9", "K12", "8 8 two", "F12,,,"
    unspaced,  // "287", "#93#42"
    row,
  };

  explicit TypedLine(std::string typed, std::int64_t number = 0);
  // Whether it has one black mark, down sums, and nothing else.
  [[nodiscard]] bool could_be_top_row() const;
  [[nodiscard]] bool is_comment() const;
  [[nodiscard]] bool has_only_digits() const;  // And holes.
  // Of a line that may be an ornament, such as "* * *" or "|:-:|:-:|"; otherwise 0.
  [[nodiscard]] char only_mark() const;
  [[nodiscard]] int width(char separator) const;

  std::string text;
  std::int64_t line;
  Kind kind = title;
  Spelling lead{""};  // The first piece.
  int pieces = 0;     // Between separators of any kind.
  int words = 0;
  int numbers = 0;             // Pieces that are nothing but a number.
  bool has_bare_sums = false;  // Numbers of more than one digit.
  bool one_letter_cells = false;
  bool holds_row = false;  // Whatever words stand around it.

 private:
  // Kept once known, as one long row may be compared with any number of lines.
  mutable std::array<std::optional<int>, separators.size() + 1> widths_;
  mutable std::optional<bool> could_be_top_row_;
};

// Fewer cells than this could be a size.
inline constexpr int narrowest_row = 3;

}  // namespace addend
