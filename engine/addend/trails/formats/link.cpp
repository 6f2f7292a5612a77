#include "addend/trails/formats/link.hpp"

#include <fmt/ranges.h>

#include "addend/core/text.hpp"

namespace addend::trails {

std::string write_code(const Board& board) {
  return fmt::format("t1.{}x{}.{}.{}.{}", board.size.rows, board.size.cols, board.rules.target,
                     board.rules.min_length, fmt::join(board.digits, ""));
}

Result<Board> read_code(std::string_view code) {
  const auto parts = split(code, '.');
  const auto size = parts.size() == 5 && parts[0] == "t1" ? read_size(parts[1]) : std::nullopt;
  if (!size) return fail(damaged_link());
  if (const auto fits = check_size(*size); !fits) return fail(fits.error());
  Board board{*size, {}, {to_number(parts[2]).value_or(0), to_number(parts[3]).value_or(0)}};
  if (std::ssize(parts[4]) != size->cells() || !made_of(parts[4], "0123456789") ||
      made_of(parts[4], "0") || !check_rules(board.rules))
    return fail(damaged_link());
  for (const char letter : parts[4]) board.digits.push_back(letter - '0');
  return board;
}

}  // namespace addend::trails
