#pragma once

#include <nlohmann/json.hpp>
#include <span>
#include <string>

#include "addend/core/error.hpp"
#include "addend/core/grid.hpp"
#include "addend/core/level.hpp"
#include "addend/json/entry.hpp"

namespace addend::json {

// Keeps its fields in the order in which they are written.
using Json = nlohmann::ordered_json;
// For input. The ordered kind copies fields recursively as it grows, which deep nesting would
// crash.
using Parsed = nlohmann::json;

// Bytes that are not UTF-8, which an error may quote, become U+FFFD.
inline std::string to_text(const Json& value) {
  return value.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// The field, unless it is missing or null.
inline const Parsed* field(const Parsed& object, const char* key) {
  const auto found = object.find(key);
  return found == object.end() || found->is_null() ? nullptr : &*found;
}

// Growing an object copies its fields whole, so one that will hold grids starts with room.
inline Json roomy_object() {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(12);
  return object;
}

// Rows of `write(cell)`.
template <class Write>
Json rows_of(Size size, Write write) {
  Json::array_t rows;
  rows.reserve(size.rows);
  for (int row = 0; row < size.rows; ++row) {
    Json::array_t cells;
    cells.reserve(size.cols);
    for (int col = 0; col < size.cols; ++col) cells.emplace_back(write(size.index({row, col})));
    rows.emplace_back(std::move(cells));
  }
  return rows;
}

Json write(Spot spot);
Json write_cells(Size size, std::span<const CellIndex> cells);
Json write(const Error& error);
void add_level(Json& object, Level level, int score_in_tenths);

// `fields`, after the id if there is one.
Json with_id(const Entry::Id& id, Json fields);

Result<Parsed> parse(Passage passage);

// The size of `rows`, which must be a list of equally long lists.
Result<Size> read_size(const Parsed& rows, std::string_view key);
std::optional<Spot> read_spot(const Parsed& value, Size size);
std::optional<int> read_int(const Parsed& value, int low, int high);
Error unexpected(const Parsed& value, std::string_view key, Spot spot, std::string_view wanted);

}  // namespace addend::json
