#include "addend/kakuro/formats/text_grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "addend/core/lists.hpp"
#include "addend/kakuro/formats/cell_text.hpp"
#include "addend/kakuro/formats/limits.hpp"
#include "addend/kakuro/runs.hpp"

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

// Some files write a black cell as -1, or as one number: a hundred times the down sum, plus the
// across sum.
bool is_packed(std::span<const std::string_view> top_row) {
  return std::ranges::any_of(top_row, [](auto text) {
    return text.size() > 2 && text.ends_with("00") && to_number(text) > 0;
  });
}

std::optional<Cell> read_packed(std::string_view text) {
  const auto number = to_number(text);
  if (!number || number < -1 || number > 9999) return std::nullopt;
  return number == -1 ? Cell{} : Cell::clue(*number / 100, *number % 100);
}

// Penpa+ puts the digits under the grid: a row of letters for each inner row.
std::vector<TableRow> take_digit_rows(Table& table) {
  const auto first = std::ranges::find_if(table.rows, [&](const TableRow& row) {
    return table.separator == '\t' && row.cells.size() == 1 && made_of(row.cells[0], ".123456789");
  });
  if (table.rows.end() - first != first - table.rows.begin() - 1) return {};
  std::vector<TableRow> taken(first, table.rows.end());
  table.rows.erase(first, table.rows.end());
  return taken;
}

void enter_digit_rows(std::span<const TableRow> rows, Attempt& attempt) {
  attempt.entries.resize(attempt.puzzle.cells.size());
  for (int row = 0; row < std::ssize(rows); ++row)
    for (int col = 0; const char letter : rows[row].cells[0])
      if (const Spot spot{row + 1, ++col};
          is_digit(letter) && attempt.puzzle.white(spot) && attempt.puzzle.at(spot).given == 0)
        attempt.entries[attempt.puzzle.size.index(spot)] = letter - '0';
}

// With no sums either, the grid is an answer, and stands for the puzzle that has it.
void move_digits_to_entries(Attempt& attempt) {
  for (Cell& cell : attempt.puzzle.cells) attempt.entries.push_back(std::exchange(cell.given, 0));
  if (std::ranges::any_of(attempt.puzzle.cells,
                          [](Cell cell) { return cell.across + cell.down > 0; }))
    return;
  for (int row = 0; row < attempt.puzzle.size.rows; ++row)
    if (attempt.puzzle.white({row, 0})) return;
  attempt.puzzle = with_sums(attempt.puzzle, std::exchange(attempt.entries, {}));
}

}  // namespace

bool could_be_top_row(std::string_view line) {
  const auto cells = split_cells(line, separator_of(line));
  if (is_packed(cells))
    return std::ranges::all_of(
               cells,
               [](auto text) { return text.size() < 2 || text == "-1" || text.ends_with("00"); }) &&
           !holds(cells, "0");
  std::optional<char> black;
  for (const std::string_view text : cells) {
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
  const auto digit_rows = take_digit_rows(table);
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
  const bool packed = is_packed(table.rows[0].cells);
  Attempt attempt{.puzzle = Puzzle(size)};
  for (int index = 0; index < size.cells(); ++index) {
    const Spot spot = size.spot(index);
    const std::string_view text = table.rows[spot.row].cells[spot.col];
    const auto letter = filler(text);
    const auto cell = letter   ? Cell{.white = !contains(black, {&*letter, 1})}
                      : packed ? read_packed(text)
                               : read_cell(text);
    if (!cell)
      return fail(table.unexpected(
          spot, packed ? "-1, 0, or 100 times the down sum plus the across sum" : cell_spellings));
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
  if (!digit_rows.empty()) enter_digit_rows(digit_rows, attempt);
  return without_empty_lists(std::move(attempt));
}

// No cell starts with a sign, so a spreadsheet takes none for a formula.
Result<std::string> write_text_grid(const Puzzle& puzzle, char separator) {
  if (std::ranges::count(puzzle.cells, Cell::blank()) == 0)
    return cannot_hold("A grid with no empty cell", "the given digit",
                       puzzle.size.spot(puzzle.white_cells().front()));
  std::string text;
  for (int row = 0; row < puzzle.size.rows; ++row) {
    for (int col = 0; col < puzzle.size.cols; ++col) {
      const Cell cell = puzzle.at({row, col});
      if (row == 0 && (cell.white || cell.across != 0))
        return cannot_hold("A text grid", cell.white ? "the white cell" : "the across sum",
                           {row, col});
      const std::string spelled = write_cell(cell);
      text.append(spelled).append(separator == ' ' && spelled.size() < 6 ? 6 - spelled.size() : 1,
                                  separator);
    }
    text.resize(text.find_last_not_of(separator) + 1);
    text += '\n';
  }
  return text;
}

}  // namespace addend::kakuro
