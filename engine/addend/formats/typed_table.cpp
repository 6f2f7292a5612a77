#include "addend/formats/typed_table.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addend/core/words.hpp"
#include "addend/formats/line.hpp"
#include "addend/kakuro/formats/cell_text.hpp"

namespace addend {
namespace {

// More uneven rows than this are no slips.
constexpr int most_uneven_rows = 2;

// LaTeX's "&" and a reply's ">" fill whole columns, and are no cells unless they stand elsewhere
// too.
void drop_punctuation(Table& table) {
  for (const std::string_view sign : {"&", R"(\\)", ">"}) {
    const auto& top = table.rows[0].cells;
    const auto is_as_top = [&](const TableRow& row) {
      return std::ranges::equal(
          row.cells, top, [&](auto one, auto other) { return (one == sign) == (other == sign); });
    };
    if (std::ranges::contains(top, sign) && std::ranges::all_of(table.rows, is_as_top))
      for (TableRow& row : table.rows) std::erase(row.cells, sign);
  }
}

Table table_under(char separator, const std::vector<Passage>& rows) {
  Table table;
  for (const Passage& row : rows)
    table.rows.push_back({split_cells(row.text, separator), row.line});
  drop_punctuation(table);
  table.trim_sides();
  // Editors trim the tabs that end a line, and in a Kakuro those were empty cells.
  if (separator != '\t' || !rows[0].text.contains("\t") ||
      TypedLine(std::string(rows[0].text)).has_only_digits())
    return table;
  std::size_t widest = 0;
  for (const TableRow& row : table.rows) widest = std::max(widest, row.cells.size());
  if (widest <= kakuro::longest_side)
    for (TableRow& row : table.rows) row.cells.resize(widest);
  return table;
}

Error uneven_row(Passage row, int number, std::size_t cells, int usual) {
  return {ErrorCode::unreadable,
          TypedLine(std::string(row.text)).words > 0
              ? fmt::format("line {}: expected a row of the grid, but found {}. A puzzle is one "
                            "table, with a cell for each square.",
                            row.line, excerpt(trimmed(row.text)))
              : fmt::format("line {}: row {} has {}, but the others have {}.", row.line, number,
                            counted(cells, "cell"), usual)};
}

}  // namespace

Result<std::vector<Table>> find_tables(const std::vector<Passage>& rows) {
  std::vector<Table> even;
  Error nearest = kakuro::not_a_grid(
      rows[0].line,
      "these lines do not make rows of equal length, so they may be a list of clues or runs.");
  std::ptrdiff_t fewest = most_uneven_rows + 1;
  bool is_spaced = false;
  for (const char separator : std::string(separators) + no_separator) {
    const auto has_it = [&](Passage row) {
      return row.text.contains(separator) || (separator == ' ' && row.text.contains("]["));
    };
    if (separator == no_separator ? is_spaced : std::ranges::none_of(rows, has_it)) continue;
    Table table = table_under(separator, rows);
    const int cols = table.size().cols;
    if (cols < 2) continue;
    is_spaced = true;
    const auto is_uneven = [&](const TableRow& row) { return std::ssize(row.cells) != cols; };
    if (const auto uneven = std::ranges::count_if(table.rows, is_uneven); uneven == 0) {
      even.push_back(std::move(table));
    } else if (uneven < fewest) {
      fewest = uneven;
      const auto row = std::ranges::find_if(table.rows, is_uneven) - table.rows.begin();
      nearest =
          uneven_row(rows[row], static_cast<int>(row) + 1, table.rows[row].cells.size(), cols);
    }
  }
  if (even.empty()) return fail(nearest);
  return even;
}

}  // namespace addend
