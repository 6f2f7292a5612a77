#include "addend/kakuro/formats/text_grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "addend/kakuro/formats/cell_text.hpp"

namespace addend::kakuro {
namespace {

// Fillers such as x, - and 0 are white in some files and black in others. Repeating one only pads
// it, except for dots: "....." is a shaded cell.
std::optional<char> filler(std::string_view text) {
  if (text.empty()) return ' ';
  if (text == "..." || text.starts_with("....")) return '#';
  if (!made_of(text, text.substr(0, 1)) || !contains("._-0xX#*?oO", text.substr(0, 1)))
    return std::nullopt;
  return text[0] == 'X' ? 'x' : text[0];
}

// Fillers in the top row, where no cell can be white, are black everywhere.
std::string black_fillers(const Table& table) {
  std::string black = "#";
  for (const std::string_view text : table.rows[0].cells)
    if (const auto letter = filler(text)) black += *letter;
  return black;
}

void move_digits_to_entries(Attempt& attempt) {
  for (Cell& cell : attempt.puzzle.cells) attempt.entries.push_back(std::exchange(cell.given, 0));
}

}  // namespace

bool could_be_top_row(std::string_view line) {
  std::optional<char> black;
  for (const std::string_view text : split_cells(line, separator_of(line))) {
    if (const auto letter = filler(text)) {
      if (text.empty()) continue;
      if (*letter == '_' || *letter == '.' || black.value_or(*letter) != *letter) return false;
      black = letter;
    } else if (const auto cell = read_cell(text); !cell || cell->white || cell->across != 0) {
      return false;
    }
  }
  return true;
}

Result<Attempt> read_text_grid(Table table) {
  table.trim_sides();
  // Editors trim the tabs that end a line, and those were empty cells.
  if (table.separator == '\t') {
    std::size_t width = 0;
    for (const TableRow& row : table.rows) width = std::max(width, row.cells.size());
    if (width <= longest_side)
      for (TableRow& row : table.rows) row.cells.resize(width);
  }
  const Size size = table.size();
  if (const auto fits = check_size(size).and_then([&] { return table.check_even(); }); !fits)
    return fail(fits.error());

  const std::string black = black_fillers(table);
  Attempt attempt{.puzzle = Puzzle(size)};
  for (int index = 0; index < size.cells(); ++index) {
    const Spot spot = size.spot(index);
    const std::string_view text = table.rows[spot.row].cells[spot.col];
    const auto letter = filler(text);
    const auto cell = letter ? Cell{.white = !contains(black, {&*letter, 1})} : read_cell(text);
    if (!cell) return fail(table.unexpected(spot, cell_spellings));
    // Otherwise the top row was left out, and its white cells would be taken for black.
    if (spot.row == 0 && (cell->white || cell->across != 0))
      return fail(table.unexpected(spot, "the top row, with only black cells and down sums"));
    attempt.puzzle.cells[index] = *cell;
  }
  const auto& cells = attempt.puzzle.cells;
  if (std::ranges::none_of(cells, &Cell::white))
    return fail(ErrorCode::unreadable,
                fmt::format("line {}: this grid has no white cell. Its first row must be the black "
                            "one that holds the down sums.",
                            table.rows[0].line));
  if (std::ranges::count(cells, Cell::blank()) == 0) move_digits_to_entries(attempt);
  return attempt;
}

std::string write_text_grid(const Puzzle& puzzle) {
  std::string text;
  for (int row = 0; row < puzzle.size.rows; ++row) {
    for (int col = 0; col < puzzle.size.cols; ++col)
      text += fmt::format("{:<5} ", write_cell(puzzle.at({row, col})));
    text.resize(text.find_last_not_of(' ') + 1);
    text += '\n';
  }
  return text;
}

}  // namespace addend::kakuro
