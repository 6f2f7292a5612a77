// "pzprv3", "kakuro", rows, columns; the grid, with the across sum first; the player's digits.

#include "addend/kakuro/formats/pzprv3.hpp"

#include <fmt/ranges.h>

#include "addend/core/table.hpp"
#include "addend/kakuro/formats/limits.hpp"
#include "addend/kakuro/formats/puzzlink.hpp"

namespace addend::kakuro {
namespace {

constexpr int header_lines = 4;

std::optional<std::uint8_t> read_pzprv3_sum(std::string_view text) {
  return text == "-1" ? 0 : to_number<std::uint8_t>(text);
}

std::optional<Cell> read_pzprv3_cell(std::string_view text, Spot spot) {
  if (spot.row == 0 || spot.col == 0) {
    const auto sum = read_pzprv3_sum(text);
    return sum ? std::optional(Cell::clue(spot.col > 0 ? *sum : 0, spot.row > 0 ? *sum : 0))
               : std::nullopt;
  }
  if (text == ".") return Cell::blank();
  const auto sums = split(text, ',');
  const auto across = read_pzprv3_sum(sums.front());
  const auto down = read_pzprv3_sum(sums.back());
  return sums.size() == 2 && across && down ? std::optional(Cell::clue(*down, *across))
                                            : std::nullopt;
}

// "5", "." or ".[1,2,,]".
bool read_pzprv3_entry(std::string_view text, Attempt& attempt, CellIndex cell) {
  if (!made_of(text.substr(0, 1), ".0123456789") || (text.size() > 1 && text[1] != '['))
    return false;
  if (!attempt.puzzle.cells[cell].white) return true;
  if (is_digit(text[0])) attempt.entries[cell] = text[0] - '0';
  for (const char letter : text.substr(1))
    if (is_digit(letter)) attempt.notes[cell] |= Digits::only(letter - '0');
  return true;
}

std::string write_pzprv3_entry(const Attempt& attempt, CellIndex cell) {
  if (attempt.entry(cell) != 0) return std::to_string(attempt.entry(cell));
  if (attempt.noted(cell).empty()) return ".";
  std::vector<std::string> slots;
  for (const Digit digit : attempt.noted(cell)) slots.push_back(std::to_string(digit));
  slots.resize(most_pzprv3_notes);
  return fmt::format(".[{}]", fmt::join(slots, ","));
}

}  // namespace

Result<Attempt> read_pzprv3(Passage passage) {
  Table table;
  for (std::int64_t number = passage.line;
       const std::string_view line : split(passage.text, '\n')) {
    for (const std::string_view row : split(line, '/'))
      if (auto cells = split_cells(row, ' '); !cells.empty())
        table.rows.push_back({std::move(cells), number});
    ++number;
  }
  const auto header = [&](int row) {
    return row < std::ssize(table.rows) ? table.rows[row].cells[0] : "";
  };
  const auto size = size_with_border(header(2), header(3));
  if (lowered(header(1)) != "kakuro" || !size)
    return fail(
        ErrorCode::unreadable,
        fmt::format(
            "line {}: expected \"kakuro\" and the numbers of rows and columns after \"pzprv3\".",
            passage.line));
  if (const auto fits = check_size(*size); !fits) return fail(fits.error());
  table.rows.erase(table.rows.begin(), table.rows.begin() + header_lines);

  Attempt attempt{Puzzle(*size), Fill(size->cells()), std::vector<Digits>(size->cells())};
  const int rows =
      std::clamp<int>(static_cast<int>(table.rows.size()), size->rows, (2 * size->rows) - 1);
  for (int row = 0; row < rows; ++row) {
    const bool entries = row >= size->rows;
    const int cols = size->cols - (entries ? 1 : 0);
    if (row >= std::ssize(table.rows) || std::ssize(table.rows[row].cells) != cols)
      return fail(ErrorCode::unreadable,
                  fmt::format("line {}: expected a row of {}.",
                              row < std::ssize(table.rows) ? table.rows[row].line
                                                           : passage.line + header_lines + row,
                              counted(cols, "cell")));
    for (int col = 0; col < cols; ++col) {
      const std::string_view text = table.rows[row].cells[col];
      if (entries) {
        if (text.empty() ||
            !read_pzprv3_entry(text, attempt, size->index({row - size->rows + 1, col + 1})))
          return fail(table.unexpected({row, col}, "a digit or ."));
      } else if (const auto cell = read_pzprv3_cell(text, {row, col})) {
        attempt.puzzle.at({row, col}) = *cell;
      } else {
        return fail(
            table.unexpected({row, col}, row == 0 || col == 0 ? "a sum" : ". or ACROSS,DOWN"));
      }
    }
  }
  return without_empty_lists(std::move(attempt));
}

Result<std::string> write_pzprv3(const Attempt& attempt) {
  const Puzzle& puzzle = attempt.puzzle;
  if (const auto fits = check_fits_pzpr(puzzle, "A pzprv3 file"); !fits) return fail(fits.error());
  std::string grid =
      fmt::format("pzprv3\nkakuro\n{}\n{}\n", puzzle.size.rows - 1, puzzle.size.cols - 1);
  std::string entries;
  for (int index = 0; index < puzzle.size.cells(); ++index) {
    const Cell cell = puzzle.cells[index];
    const auto [row, col] = puzzle.size.spot(index);
    const char* end = col + 1 < puzzle.size.cols ? " " : " \n";
    if (row == 0 || col == 0) {
      grid += std::to_string(cell.down + cell.across) + end;
    } else {
      grid += (cell.white ? "." : fmt::format("{},{}", cell.across, cell.down)) + end;
      entries += write_pzprv3_entry(attempt, index) + end;
    }
  }
  return grid + entries;
}

}  // namespace addend::kakuro
