#pragma once

// Grids as people type, paste and export them: rows of cells under any usual separator, with
// titles, comments, rules and blank lines around them. What the cells mean is the game's business.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "addend/core/error.hpp"
#include "addend/core/grid.hpp"
#include "addend/core/text.hpp"

namespace addend {

enum class LineKind : std::uint8_t {
  blank,  // Also a spreadsheet's empty row.
  rule,   // Drawn between rows.
  prose,  // A title or a comment.
  cells,
};

LineKind kind_of_line(std::string_view line);

// Box drawing, typographic dashes and the like as the ASCII that they stand for.
std::string in_plain_characters(std::string_view text);

struct TableRow {
  std::vector<std::string_view> cells;  // Trimmed and unquoted.
  std::string_view text;
  std::int64_t line = 0;
};

// The first of bar, tab, semicolon and comma that `line` has; else '[' for bracketed cells, or ' '.
char separator_of(std::string_view line);
std::vector<std::string_view> split_cells(std::string_view line, char separator);

struct Table {
  std::vector<TableRow> rows;
  char separator = ' ';

  // Drops the empty columns that borders and spare separators leave at both sides.
  void trim_sides();
  // An error for the first row that is not as long as most.
  [[nodiscard]] Result<void> check_even() const;
  [[nodiscard]] Size size() const;
  [[nodiscard]] Error unexpected(Spot spot, std::string_view wanted) const;
};

// The rows of cells in `passage`, which they point into. Prose between them is an error.
Result<Table> read_table(Passage passage);

}  // namespace addend
