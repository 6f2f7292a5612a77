#include "addend/trails/formats/digit_rows.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace addend::trails {

Result<Board> read_digit_rows(const Table& table, Rules rules) {
  Board board{.size = table.size(), .rules = rules};
  const auto fits = check_size(board.size).and_then([&] { return check_rules(rules); });
  if (!fits) return fail(fits.error());
  for (int cell = 0; cell < board.size.cells(); ++cell) {
    const Spot spot = board.size.spot(cell);
    const std::string_view text = table.at(spot);
    if (text.size() != 1 || !made_of(text, "0123456789."))
      return fail(table.unexpected(spot, "a digit, or 0 for a hole"));
    board.digits.push_back(text == "." ? 0 : text[0] - '0');
  }
  return board;
}

std::optional<Heading> read_heading(std::string_view line, Rules rules) {
  std::string plain = lowered(line);
  std::ranges::replace_if(
      plain, [](char letter) { return made_of({&letter, 1}, "\t\r,;:=#/\"-_.()"); }, ' ');
  std::string_view rest = trimmed(plain);
  const auto take = [&](std::string_view word) {
    const bool found = rest.starts_with(word);
    if (found) rest = trimmed(rest.substr(word.size()));
    return found;
  };
  const auto next_word = [&] { return rest.substr(0, rest.find(' ')); };
  const auto take_rule = [&](std::string_view name, int& value) {
    const auto number = take(name) ? to_number(next_word()) : std::nullopt;
    value = number.value_or(value);
    return number && take(next_word());
  };
  Heading heading{.rules = rules};
  if (take("trails")) heading.size = read_size(next_word());
  if (heading.size) take(next_word());
  int stated = 0;
  while (take_rule("target", heading.rules.target) ||
         take_rule("min length", heading.rules.min_length))
    ++stated;
  // Addend's own heading goes on to the level and the seed.
  const bool is_heading = rest.empty() ? stated > 0 || heading.size : stated == 2 && heading.size;
  return is_heading ? std::optional(heading) : std::nullopt;
}

std::string title_of(const Board& board, std::string_view between) {
  return fmt::format("Trails {1}x{2}{0}target {3}{0}min-length {4}", between, board.size.rows,
                     board.size.cols, board.rules.target, board.rules.min_length);
}

std::string write_digit_rows(const Board& board, char separator) {
  std::string text;
  for (int cell = 0; cell < board.size.cells(); ++cell)
    text += fmt::format("{}{}", board.digits[cell],
                        (cell + 1) % board.size.cols == 0 ? '\n' : separator);
  return text;
}

}  // namespace addend::trails
