#pragma once

// Rows of cells as people type, paste and export them. What the cells mean is the game's business.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "addend/core/error.hpp"
#include "addend/core/text.hpp"

namespace addend {

// The likeliest first, as each later one may also stand within a cell.
inline constexpr std::string_view separators = "\t|;, ";
// Each letter is a cell.
inline constexpr char no_separator = '\0';

// Box drawing, full-width forms, typographic dashes and the like as the ASCII that they stand for.
std::string in_plain_characters(std::string_view text);

// Quotes and brackets hold a cell together, and are no part of it.
std::vector<std::string_view> split_cells(std::string_view line, char separator,
                                          std::string_view wrappers = " \t\r\"'[](){}");

// A cell with its numbers taken out: "16\3" and "4\7" have one form. 0, -1 and -2 stay in the form,
// as they stand for "nothing".
struct Spelling {
  static constexpr char slot = '\n';

  explicit Spelling(std::string_view cell);
  [[nodiscard]] bool is_bare_number() const { return form.size() == 1 && form[0] == slot; }

  std::string form;
  int count = 0;
  int first = 0;
  int last = 0;
};

struct TableRow {
  std::vector<std::string_view> cells;
  std::int64_t line = 0;
};

struct Table {
  std::vector<TableRow> rows;

  // Drops the empty columns that borders and spare separators leave at both sides.
  void trim_sides();
  // As wide as most rows are.
  [[nodiscard]] Size size() const;
  [[nodiscard]] std::string_view at(Spot spot) const { return rows[spot.row].cells[spot.col]; }
  [[nodiscard]] Error unexpected(Spot spot, std::string_view wanted) const;
};

}  // namespace addend
