#include "addend/json/writing.hpp"

#include <algorithm>
#include <charconv>

namespace addend::json {

Json write_digit_rows(Size size, std::span<const std::uint8_t> digits) {
  std::string text(1 + (size.rows * ((2 * size.cols) + 2)), ',');
  text.front() = '[';
  const std::uint8_t* digit = digits.data();
  for (char* row = &text[1]; digit != digits.data() + digits.size(); row += (2 * size.cols) + 2) {
    row[0] = '[';
    for (int col = 0; col < size.cols; ++col)
      row[1 + (2 * col)] = static_cast<char>('0' + *digit++);
    row[2 * size.cols] = ']';
  }
  text.back() = ']';
  return Json::verbatim(std::move(text));
}

Json write_numbers(std::initializer_list<int> numbers) { return Json::list(numbers); }

Json write_spot(Spot spot) { return write_numbers({spot.row, spot.col}); }

Json write_cells(Size size, std::span<const CellIndex> cells) {
  std::string text(2 + (cells.size() * sizeof "[127,127]"), ']');
  char* next = text.data();
  for (const CellIndex cell : cells) {
    *next++ = ',';
    *next++ = '[';
    next = std::to_chars(next, next + 3, size.spot(cell).row).ptr;
    *next++ = ',';
    next = std::to_chars(next, next + 3, size.spot(cell).col).ptr + 1;
  }
  text.resize(std::max<std::size_t>(next - text.data(), 1) + 1);
  text[0] = '[';
  return Json::verbatim(std::move(text));
}

Json write_error(const Error& error) {
  return {{"error", {{"code", name(error.code)}, {"message", error.message}}}};
}

void add_level(Json& object, Level level, int score_in_tenths) {
  object.add("level", name(level)).add("score", Json::decimal(score_in_tenths, 1));
}

}  // namespace addend::json
