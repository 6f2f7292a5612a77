#include "addend/kakuro/formats/text_grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "addend/kakuro/formats/answer_grid.hpp"
#include "addend/kakuro/formats/cell_text.hpp"
#include "addend/kakuro/formats/limits.hpp"
#include "addend/kakuro/formats/marks.hpp"

namespace addend::kakuro {
namespace {

// Some files write a black cell as one number: a hundred times one sum, plus the other. The corner
// has no sum, so a number there is their mark for black. The new cells point into `texts`.
Table with_numbers_spelled(Table table, std::deque<std::string>& texts) {
  const auto is_hundreds = [](std::string_view text) {
    return text.ends_with("00") && Spelling(text).first >= 100;
  };
  const bool is_packed = std::ranges::any_of(table.rows[0].cells, is_hundreds) ||
                         std::ranges::any_of(table.rows, [&](const TableRow& row) {
                           return is_hundreds(row.cells[0]);
                         });
  const std::string_view corner = table.at({0, 0});
  const auto is_other_mark = [&](std::string_view text) {
    return text != corner && Spelling(text).count == 0;
  };
  const bool is_mark = to_number(corner).value_or(0) != 0 &&
                       std::ranges::none_of(table.rows[0].cells, is_other_mark);
  // Where sums are written as "0003", a "3" is a given.
  const bool is_padded = std::ranges::any_of(table.rows, [](const TableRow& row) {
    return row.cells[0].starts_with("00") && to_number(row.cells[0]) > 0;
  });
  for (TableRow& row : table.rows)
    for (std::string_view& text : row.cells)
      if (is_mark && text == corner)
        text = "#";
      else if (is_packed && (text.size() > 1 || !is_padded) && !text.contains("\\") &&
               Spelling(text).count == 1)
        text = texts.emplace_back(
            fmt::format("{}\\{}", Spelling(text).first / 100, Spelling(text).first % 100));
  return table;
}

// Repeating a mark only pads it, except for dots: "....." is a shaded cell.
std::string_view mark_of(std::string_view text) {
  if (text.size() > 1 && made_of(text, text.substr(0, 1)) && Spelling(text).count == 0)
    text = text.starts_with("...") ? "#" : text.substr(0, 1);
  return text == "X" ? "x" : text;
}

// DOWN\ACROSS with a filler for white means what it says however little of it fits, as in a
// setter's draft. Adds the cells that are spelled in another way to `others`.
Puzzle read_usual_spelling(const Table& table, std::vector<Spot>& others) {
  std::vector<std::string_view> black{"#"};
  for (const std::string_view text : table.rows[0].cells) {
    const std::string_view mark = mark_of(text);
    const bool may_be_black =
        text == table.at({0, 0}) || (mark.size() <= 1 && made_of(mark, fillers));
    if (may_be_black && Spelling(text).count == 0 && !std::ranges::contains(black, mark))
      black.push_back(mark);
  }
  Puzzle puzzle(table.size());
  std::string white;
  for (int index = 0; index < puzzle.size.cells(); ++index) {
    const Spot spot = puzzle.size.spot(index);
    const std::string_view mark = mark_of(table.at(spot));
    if (std::ranges::contains(black, mark)) continue;
    const bool is_filler = mark.size() <= 1 && made_of(mark, fillers);
    const auto cell = is_filler ? Cell::blank() : read_cell(table.at(spot));
    if (is_filler && !white.contains(mark.empty() ? " " : mark)) white += mark.empty() ? " " : mark;
    // Beside another mark for white, these may well be black.
    const bool is_doubtful = is_filler && white.size() > 1 && !made_of(white, " ._0?oO");
    if (!cell || is_doubtful || (spot.row == 0 && (cell->white || cell->across != 0)))
      others.push_back(spot);
    else
      puzzle.cells[index] = *cell;
  }
  return puzzle;
}

bool has_sums(const Puzzle& puzzle) {
  return std::ranges::any_of(puzzle.cells, [](Cell cell) { return cell.across + cell.down > 0; });
}

// No puzzle has across sums of 1, 2, 3 and so on, down its left column.
bool has_row_numbers(const Table& table) {
  const auto counts_on = [](const TableRow& row, const TableRow& next) {
    return !next.cells[0].contains("\\") &&
           Spelling(next.cells[0]).first - 1 == Spelling(row.cells[0]).first;
  };
  return table.rows.size() > 2 && table.at({0, 0}) != "#" &&
         Spelling(table.at({1, 0})).first <= 2 &&
         std::ranges::adjacent_find(table.rows, std::not_fn(counts_on)) == table.rows.end();
}

Result<Puzzle> read_cells(const Table& table) {
  if (has_row_numbers(table))
    return fail(not_a_grid(table.rows[0].line,
                           "these rows are numbered. Take out the labels of rows and columns."));
  std::vector<Spot> others;
  Puzzle usual = read_usual_spelling(table, others);
  if (others.empty() && std::ranges::contains(usual.cells, Cell::blank())) return usual;
  auto shaped = read_by_shape(table);
  if (others.size() > most_slips || std::ranges::none_of(usual.cells, &Cell::white)) return shaped;
  const int misfits = count_misfits(usual);
  // No cell is empty: the grid is filled in, or its mark for white was taken for black.
  if (others.empty()) {
    if (!has_sums(usual) && usual.white({1, 0})) return shaped;
    const bool is_filled =
        shaped ? !std::ranges::contains(shaped->cells, Cell::blank()) : shaped.error().is_foreign;
    return is_filled || misfits <= misfits_of_a_slip ? usual : shaped;
  }
  // So few odd cells are slips of the finger, unless their shape makes good sense of them.
  const bool are_cells =
      std::ranges::all_of(others, [&](Spot spot) { return read_cell(table.at(spot)).has_value(); });
  if (shaped ? are_cells || count_misfits(*shaped) < std::max(misfits - 1, 1)
             : !shaped.error().is_foreign)
    return shaped;
  if (!shaped && !has_sums(usual) && to_number(table.at(others[0]))) return shaped;
  return fail(table.unexpected(others[0], others[0].row == 0 ? top_row_cells : cell_spellings));
}

}  // namespace

Result<Attempt> read_text_grid(const Table& table, bool is_answer) {
  if (const auto fits = check_size(table.size()); !fits) return fail(fits.error());
  if (const auto answer = read_answer(table);
      answer && (is_answer || answer->size == table.size() || likely_answer(table)))
    return with_digits_placed(*answer);
  std::deque<std::string> texts;
  return read_cells(with_numbers_spelled(table, texts)).transform(with_digits_placed);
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
