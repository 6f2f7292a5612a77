#include "addend/json/reading.hpp"

#include "addend/core/words.hpp"

namespace addend::json {

Result<Size> size_of_rows(const Parsed& object, std::string_view key) {
  if (!object[key]) return fail(ErrorCode::unreadable, fmt::format("there is no \"{}\".", key));
  const auto rows = object[key].items();
  if (rows.empty() || rows[0].items().empty())
    return fail(ErrorCode::unreadable,
                fmt::format("\"{}\" must be a list of rows, each a list of cells.", key));
  const std::size_t cols = rows[0].items().size();
  for (std::size_t row = 0; row < rows.size(); ++row)
    if (rows[row].items().size() != cols)
      return fail(ErrorCode::unreadable,
                  fmt::format("row {} of \"{}\" has {}, but the first has {}.", row + 1, key,
                              counted(rows[row].items().size(), "cell"), cols));
  return Size{static_cast<int>(rows.size()), static_cast<int>(cols)};
}

Result<void> check_rows(const Parsed& object, std::string_view key, Size size) {
  const auto found = size_of_rows(object, key);
  if (!found) return fail(found.error());
  if (*found == size) return {};
  return fail(ErrorCode::unreadable, fmt::format("\"{}\" is {}x{}, but the grid is {}x{}.", key,
                                                 found->rows, found->cols, size.rows, size.cols));
}

std::optional<Spot> read_spot(const Parsed& value, Size size) {
  const auto parts = value.items();
  if (parts.size() != 2) return std::nullopt;
  const auto row = parts[0].whole(0, size.rows - 1);
  const auto col = parts[1].whole(0, size.cols - 1);
  return row && col ? std::optional(Spot{*row, *col}) : std::nullopt;
}

Error unexpected(const Parsed& value, std::string_view key, Spot spot, std::string_view wanted) {
  return {ErrorCode::unreadable,
          fmt::format("{} of \"{}\" is {}. Expected {}.", place_name(spot), key,
                      value.type == Parsed::Type::text ? excerpt(value.text) : value.spelled(),
                      wanted)};
}

Result<std::vector<std::uint8_t>> read_digit_rows(const Parsed& object, std::string_view key,
                                                  Size size, std::string_view wanted) {
  return read_rows<std::uint8_t>(
      object, key, size,
      [](const Parsed& value, std::size_t /*cell*/) { return value.whole(0, 9); }, wanted);
}

}  // namespace addend::json
