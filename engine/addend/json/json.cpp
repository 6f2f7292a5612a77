#include "addend/json/json.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addend/core/words.hpp"

namespace addend::json {

Json write(Spot spot) { return Json::array({spot.row, spot.col}); }

Json write_cells(Size size, std::span<const CellIndex> cells) {
  Json spots = Json::array();
  for (const CellIndex cell : cells) spots.push_back(write(size.spot(cell)));
  return spots;
}

Json write(const Error& error) {
  return {{"error", {{"code", name(error.code)}, {"message", error.message}}}};
}

void add_level(Json& object, Level level, int score_in_tenths) {
  object["level"] = name(level);
  object["score"] = score_in_tenths / 10.0;
}

Json with_id(const Entry::Id& id, Json fields) {
  Json line = roomy_object();
  if (const auto* text = std::get_if<std::string>(&id)) line["id"] = *text;
  if (const auto* number = std::get_if<std::int64_t>(&id)) line["id"] = *number;
  if (line.empty()) return fields;
  for (auto& [key, value] : fields.get_ref<Json::object_t&>()) line[key] = std::move(value);
  return line;
}

Result<Parsed> parse(Passage passage) {
  try {
    return Parsed::parse(passage.text);
  } catch (const Parsed::parse_error& error) {
    const std::string_view before =
        passage.text.substr(0, std::max<std::size_t>(error.byte, 1) - 1);
    const std::string_view what = error.what();
    const auto reason = what.substr(what.find(": ") + 2, 120);
    return fail(ErrorCode::unreadable,
                fmt::format("line {}, column {}: this is not valid JSON ({}).",
                            passage.line + std::ranges::count(before, '\n'),
                            before.size() - before.rfind('\n'), reason));
  } catch (const Parsed::out_of_range&) {
    return fail(ErrorCode::unreadable,
                fmt::format("line {}: a number is too large.", passage.line));
  }
}

Result<Size> size_of_rows(const Parsed& rows, std::string_view key) {
  if (!rows.is_array() || rows.empty() || !rows[0].is_array() || rows[0].empty())
    return fail(ErrorCode::unreadable,
                fmt::format("\"{}\" must be a list of rows, each a list of cells.", key));
  for (std::size_t row = 0; row < rows.size(); ++row)
    if (!rows[row].is_array() || rows[row].size() != rows[0].size())
      return fail(ErrorCode::unreadable,
                  fmt::format("row {} of \"{}\" has {}, but the first has {}.", row + 1, key,
                              counted(rows[row].size(), "cell"), rows[0].size()));
  return Size{static_cast<int>(rows.size()), static_cast<int>(rows[0].size())};
}

Result<Size> read_grid_size(const Parsed& object) {
  const Parsed* grid = field(object, "grid");
  return grid != nullptr ? size_of_rows(*grid, "grid")
                         : fail(ErrorCode::unreadable, "there is no \"grid\".");
}

void add_origin(Json& object, const Origin& origin) {
  object["seed"] = origin.date ? write_date(*origin.date) : origin.seed;
  if (origin.date) {
    object["date"] = write_date(*origin.date);
    object["number"] = daily_number(*origin.date);
  } else {
    object["index"] = origin.index;
  }
}

std::optional<int> read_int(const Parsed& value, int low, int high) {
  if (!value.is_number()) return std::nullopt;
  const auto number = value.get<double>();
  if (number < low || number > high || number != static_cast<int>(number)) return std::nullopt;
  return static_cast<int>(number);
}

std::optional<Spot> read_spot(const Parsed& value, Size size) {
  if (!value.is_array() || value.size() != 2) return std::nullopt;
  const auto row = read_int(value[0], 0, size.rows - 1);
  const auto col = read_int(value[1], 0, size.cols - 1);
  return row && col ? std::optional(Spot{*row, *col}) : std::nullopt;
}

Error unexpected(const Parsed& value, std::string_view key, Spot spot, std::string_view wanted) {
  const std::string found = value.is_string()       ? excerpt(value.get_ref<const std::string&>())
                            : value.is_structured() ? fmt::format("an {}", value.type_name())
                                                    : value.dump();
  return {ErrorCode::unreadable,
          fmt::format("{} of \"{}\" is {}. Expected {}.", place_name(spot), key, found, wanted)};
}

}  // namespace addend::json
