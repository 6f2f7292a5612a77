#include "addend/kakuro/formats/cell_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addend/core/text.hpp"

namespace addend::kakuro {
namespace {

// A sum over 45 is still read: it is a fault of the puzzle, not of the file.
std::optional<std::uint8_t> read_sum(std::string_view text) {
  if (text.empty()) return 0;
  if (const auto sum = to_number<std::uint8_t>(text)) return sum;
  if (made_of(text, " _!#-.xX")) return 0;
  return to_number<std::uint8_t>(trimmed(text));
}

}  // namespace

std::string write_cell(Cell cell) {
  if (cell.white) return {cell.given != 0 ? static_cast<char>('0' + cell.given) : '.'};
  if (cell == Cell{}) return "#";
  const auto sum = [](int value) { return value != 0 ? std::to_string(value) : ""; };
  return sum(cell.down) + '\\' + sum(cell.across);
}

std::optional<Cell> read_cell(std::string_view text) {
  if (text.size() == 1) {
    if (text[0] == '.') return Cell::blank();
    if (text[0] == '#') return Cell{};
    if (text[0] >= '1' && text[0] <= '9') return Cell::blank(text[0] - '0');
  }
  // A cell is too short for the library's search to pay.
  std::size_t divider = std::ranges::find(text, '\\') - text.begin();
  if (divider == text.size())
    divider = made_of(text, "-") ? std::string_view::npos : text.find_first_of("/-,");
  if (divider == std::string_view::npos) return std::nullopt;
  const auto down = read_sum(text.substr(0, divider));
  const auto across = read_sum(text.substr(divider + 1));
  if (!down || !across) return std::nullopt;
  return Cell::clue(*down, *across);
}

Error not_a_grid(std::int64_t line, std::string_view cause) {
  return {ErrorCode::unreadable,
          fmt::format("line {}: {} Type one table with a cell for each square: # for black, . for "
                      "white, and sums as DOWN\\ACROSS.",
                      line, cause),
          true};
}

}  // namespace addend::kakuro
