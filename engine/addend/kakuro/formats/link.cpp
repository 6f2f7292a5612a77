#include "addend/kakuro/formats/link.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addend/core/text.hpp"

namespace addend::kakuro {
namespace {

constexpr std::string_view sum_letters = "0abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRS";

constexpr std::string_view plain_ending = "Y";
constexpr std::string_view outline_ending = "X";

std::string write_sum(unsigned sum) {
  return sum < sum_letters.size() ? std::string(1, sum_letters[sum]) : fmt::format("Z{:03}", sum);
}

std::optional<std::uint8_t> take_sum(std::string_view& text) {
  const std::string_view word = text.substr(0, text.starts_with('Z') ? 4 : 1);
  text.remove_prefix(word.size());
  if (word.size() == 4) return to_number<std::uint8_t>(word.substr(1));
  return word.size() == 1 && sum_letters.contains(word)
             ? std::optional<std::uint8_t>(sum_letters.find(word))
             : std::nullopt;
}

std::optional<Cell> take_cell(std::string_view& text) {
  if (const char letter = text[0]; made_of({&letter, 1}, "-_123456789")) {
    text.remove_prefix(1);
    return letter == '_' ? Cell{} : Cell::blank(letter == '-' ? 0 : letter - '0');
  }
  const auto down = take_sum(text);
  const auto across = take_sum(text);
  return down && across ? std::optional(Cell::clue(*down, *across)) : std::nullopt;
}

}  // namespace

// The closing letter shows that nothing was cut off, and keeps chat programs from trimming a dash.
std::string write_code(const Puzzle& puzzle) {
  std::string code = fmt::format("k1.{}x{}.", puzzle.size.rows, puzzle.size.cols);
  for (const Cell cell : puzzle.cells) {
    if (cell.white)
      code += cell.given != 0 ? static_cast<char>('0' + cell.given) : '-';
    else
      code += cell == Cell{} ? "_" : write_sum(cell.down) + write_sum(cell.across);
  }
  return code.append(puzzle.outline ? outline_ending : plain_ending);
}

Result<Puzzle> read_code(std::string_view code) {
  const auto parts = split(code, '.');
  const auto size = parts.size() == 3 && parts[0] == "k1" ? read_size(parts[1]) : std::nullopt;
  if (!size) return fail(damaged_link());
  if (const auto fits = check_size(*size); !fits) return fail(fits.error());
  Puzzle puzzle(*size);
  std::string_view text = parts[2];
  for (Cell& cell : puzzle.cells) {
    const auto taken = text.empty() ? std::nullopt : take_cell(text);
    if (!taken) return fail(damaged_link());
    cell = *taken;
  }
  puzzle.outline = text == outline_ending;
  if ((!puzzle.outline && text != plain_ending) || std::ranges::none_of(puzzle.cells, &Cell::white))
    return fail(damaged_link());
  return puzzle;
}

}  // namespace addend::kakuro
