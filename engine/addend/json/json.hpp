#pragma once

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <span>
#include <string>

#include "addend/core/calendar.hpp"
#include "addend/core/diagnosis.hpp"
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
Result<Size> size_of_rows(const Parsed& rows, std::string_view key);
std::optional<Spot> read_spot(const Parsed& value, Size size);
std::optional<int> read_int(const Parsed& value, int low, int high);
Error unexpected(const Parsed& value, std::string_view key, Spot spot, std::string_view wanted);

Result<AnyAttempt> read_any(const Parsed& object, trails::Rules defaults = {});
Result<Size> read_grid_size(const Parsed& object);

// One item for each cell, from the rows under `key`. None if there is no such field.
template <class Item, class Read>
Result<std::vector<Item>> read_rows(const Parsed& object, const char* key, Size size, Read read,
                                    std::string_view wanted) {
  std::vector<Item> items;
  const Parsed* rows = field(object, key);
  if (rows == nullptr) return items;
  const auto found = size_of_rows(*rows, key);
  if (!found) return fail(found.error());
  if (*found != size)
    return fail(ErrorCode::unreadable, fmt::format("\"{}\" is {}x{}, but the grid is {}x{}.", key,
                                                   found->rows, found->cols, size.rows, size.cols));
  items.reserve(size.cells());
  for (const Parsed& row : *rows)
    for (const Parsed& value : row) {
      const std::optional<Item> item = read(value, items.size());
      if (!item)
        return fail(unexpected(value, key, size.spot(static_cast<int>(items.size())), wanted));
      items.push_back(*item);
    }
  return items;
}

// Where a puzzle that the engine made comes from: a place in a seed's series, or a date.
struct Origin {
  std::string seed;
  std::uint64_t index = 0;
  std::optional<Date> date;
};

void add_origin(Json& object, const Origin& origin);

template <class Answer, class Write>
Json write_solution(const BasicSolution<Answer>& solution, bool with_count, Write write_answer) {
  Json object = roomy_object();
  object["status"] = name(solution.status);
  if (!solution.answer.empty()) object["answer"] = write_answer(solution.answer);
  if (!solution.other.empty()) object["other"] = write_answer(solution.other);
  if (with_count) {
    object["answers"] = solution.answers;
    object["answers_exact"] = solution.answers_exact;
  }
  return object;
}

template <class Technique, class Grade>
Json write_grade(const Grade& grade) {
  Json object = roomy_object();
  object["status"] = name(grade.status);
  add_level(object, grade.level, grade.score);
  Json& counts = object["techniques"] = Json::object();
  for (std::size_t index = 0; index < grade.techniques.size(); ++index)
    if (grade.techniques[index] > 0)
      counts[std::string(facts(static_cast<Technique>(index)).name)] = grade.techniques[index];
  return object;
}

template <class Content, class Write>
Json write_diagnosis(const Diagnosis<Content>& diagnosis, Size size, Write write_content) {
  Json object = {
      {"status", name(diagnosis.status)}, {"problems", Json::array()}, {"repairs", Json::array()}};
  for (const Problem& problem : diagnosis.problems)
    object["problems"].push_back({{"code", problem.code},
                                  {"message", problem.message},
                                  {"cells", write_cells(size, problem.cells)}});
  for (const auto& repair : diagnosis.repairs) {
    Json changes = Json::array();
    for (const auto& [cell, content] : repair.changes)
      changes.push_back({{"row", size.spot(cell).row},
                         {"col", size.spot(cell).col},
                         {"cell", write_content(content)}});
    object["repairs"].push_back({{"message", repair.message},
                                 {"changes", std::move(changes)},
                                 {"status", name(repair.status)}});
  }
  return object;
}

}  // namespace addend::json
