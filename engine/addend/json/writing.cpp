#include "addend/json/writing.hpp"

namespace addend::json {

Json write_digit_rows(Size size, std::span<const std::uint8_t> digits) {
  return rows_of(size, [&](int cell) { return digits[cell]; });
}

Json write_numbers(std::initializer_list<int> numbers) { return Json::list(numbers); }

Json write_spot(Spot spot) { return write_numbers({spot.row, spot.col}); }

Json write_cells(Size size, std::span<const CellIndex> cells) {
  return Json::list(cells, [&](CellIndex cell) { return write_spot(size.spot(cell)); });
}

Json write_error(const Error& error) {
  return {{"error", {{"code", name(error.code)}, {"message", error.message}}}};
}

void add_level(Json& object, Level level, int score_in_tenths) {
  object.add("level", name(level)).add("score", Json::decimal(score_in_tenths, 1));
}

}  // namespace addend::json
