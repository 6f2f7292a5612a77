#include "addend/trails/formats/digit_rows.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace addend::trails {

bool is_digit_row(std::string_view line) {
  return made_of(line, "0123456789. \t\r,;|[]\"") && !made_of(line, ". \t\r,;|[]\"");
}

bool looks_like_board(const Table& table) {
  const auto has_sums = [](const TableRow& row) {
    return row.text.find_first_of("\\/-#") != std::string_view::npos;
  };
  return std::ranges::any_of(table.rows,
                             [](const TableRow& row) { return is_digit_row(row.text); }) &&
         std::ranges::none_of(table.rows, has_sums);
}

Result<Board> read_digit_rows(Table table, Rules rules) {
  table.trim_sides();
  if (table.size().cols == 1)
    for (TableRow& row : table.rows) {
      const std::string_view joined = row.cells.size() == 1 ? row.cells[0] : trimmed(row.text);
      row.cells.clear();
      for (std::size_t place = 0; place < joined.size(); ++place)
        row.cells.push_back(joined.substr(place, 1));
    }
  Board board{.size = table.size(), .rules = rules};
  const auto fits =
      check_size(board.size).and_then([&] { return table.check_even(); }).and_then([&] {
        return check_rules(rules);
      });
  if (!fits) return fail(fits.error());
  for (int cell = 0; cell < board.size.cells(); ++cell) {
    const Spot spot = board.size.spot(cell);
    const std::string_view text = table.rows[spot.row].cells[spot.col];
    if (text.size() != 1 || !made_of(text, "0123456789."))
      return fail(table.unexpected(spot, "a digit, or 0 for a hole"));
    board.digits.push_back(text == "." ? 0 : text[0] - '0');
  }
  if (board.cells().empty())
    return fail(ErrorCode::unreadable,
                fmt::format("line {}: this board has nothing but holes.", table.rows[0].line));
  return board;
}

Rules stated_rules(std::string_view text, Rules defaults) {
  const std::string plain = lowered(text);
  const auto stated = [&](std::string_view word, int usual) {
    const auto found = plain.find(word);
    const auto rest = found == std::string::npos
                          ? ""
                          : trimmed(std::string_view(plain).substr(found + word.size()), " :=");
    return to_number(rest.substr(0, rest.find_first_not_of("0123456789"))).value_or(usual);
  };
  return {stated("target", defaults.target), stated("min-length", defaults.min_length)};
}

std::string title_of(const Board& board, std::string_view between) {
  return fmt::format("Trails {1}x{2}{0}target {3}{0}min-length {4}", between, board.size.rows,
                     board.size.cols, board.rules.target, board.rules.min_length);
}

bool heads_one_row(std::string_view line) {
  return lowered(trimmed(line, " \t\"")).starts_with("trails 1x");
}

std::string write_digit_rows(const Board& board, char separator) {
  std::string text = board.rules == Rules{} && board.size.rows > 1 ? "" : title_of(board) + '\n';
  for (int cell = 0; cell < board.size.cells(); ++cell)
    text += fmt::format("{}{}", board.digits[cell],
                        (cell + 1) % board.size.cols == 0 ? '\n' : separator);
  return text;
}

}  // namespace addend::trails
