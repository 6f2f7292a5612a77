#include "addend/formats/draft.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addend/formats/line.hpp"
#include "addend/formats/links.hpp"
#include "addend/formats/reader.hpp"
#include "addend/formats/typed_table.hpp"
#include "addend/kakuro/formats/cell_text.hpp"

namespace addend {
namespace {

using kakuro::Cell;
using kakuro::Sketch;

// A spreadsheet's empty cell is black where a white one cannot be.
std::optional<Cell> cell_of_a_draft(std::string_view text, Spot spot) {
  if (text.empty()) return Cell{.white = spot.row > 0 && spot.col > 0};
  if (made_of(text, "#") || made_of(text, "xX")) return Cell{};
  if (text == kakuro::undecided_mark || text == "_") return Cell::blank();
  return kakuro::read_cell(text);
}

Result<Sketch> sketch_in(const Table& table) {
  const Size size = table.size();
  if (const auto fits = kakuro::check_size(size); !fits) return fail(fits.error());
  Sketch sketch{kakuro::Puzzle(size), {}};
  for (int index = 0; index < size.cells(); ++index) {
    const Spot spot = size.spot(index);
    const auto cell = cell_of_a_draft(table.at(spot), spot);
    if (table.at(spot) == "0")
      return fail(
          table.unexpected(spot, "1 to 9, as Kakuro has no 0; # can stand for it in a date"));
    if (!cell)
      return fail(table.unexpected(
          spot, fmt::format("? for an undecided cell, {}", kakuro::cell_spellings)));
    sketch.puzzle.cells[index] = *cell;
    sketch.undecided.push_back(table.at(spot) == kakuro::undecided_mark);
  }
  return sketch;
}

// All from the first row to the last, but for blank lines, rules and comments.
std::vector<TypedLine> rows_of_a_draft(std::string_view text) {
  std::vector<TypedLine> rows;
  for (std::int64_t number = 1; const std::string_view typed : lines_of(text)) {
    TypedLine line(in_plain_characters(typed), number++);
    if (line.kind > TypedLine::rule && !line.is_comment()) rows.push_back(std::move(line));
  }
  const auto is_row = [](const TypedLine& line) {
    return line.kind > TypedLine::title && line.words == 0 &&
           line.text.find_first_of("?#.\\") != std::string::npos;
  };
  while (!rows.empty() && !is_row(rows.back())) rows.pop_back();
  rows.erase(rows.begin(), std::ranges::find_if(rows, is_row));
  return rows;
}

Result<Sketch> read_typed_draft(std::span<const TypedLine> lines) {
  std::vector<Passage> rows;
  for (const TypedLine& line : lines) rows.push_back({line.text, line.line});
  return find_tables(rows).and_then([](const std::vector<Table>& tables) {
    for (const Table& table : tables)
      if (auto sketch = sketch_in(table)) return sketch;
    return sketch_in(tables.front());
  });
}

Result<Sketch> read_decided_draft(std::string_view text) {
  const auto entries = read_puzzles(text, {}, {Game::kakuro});
  if (entries.empty()) return fail(ErrorCode::unreadable, "there is no draft in it.");
  if (!entries.front().content) return fail(entries.front().content.error());
  if (entries.size() > 1)
    return fail(ErrorCode::unreadable, "it has more than one grid, and a draft is one.");
  const auto puzzle = with_entries_given(std::get<kakuro::Attempt>(*entries.front().content));
  return Sketch{puzzle, std::vector<bool>(puzzle.cells.size())};
}

}  // namespace

// In any other file a "?" is only a filler, so the usual reader cannot be asked about one.
Result<Sketch> read_draft(std::string_view text) {
  if (text.starts_with("\ufeff")) text.remove_prefix(3);
  if (trimmed(text, " \t\r\n").starts_with('{') && text.contains("\"?\""))
    return json::Document::parse({text}).and_then(
        [](const json::Document& document) { return kakuro::read_sketch(document.root()); });
  const auto rows = rows_of_a_draft(text);
  const auto has_undecided = [](const TypedLine& row) {
    return row.text.contains(kakuro::undecided_mark) && find_link(row.text).empty();
  };
  return std::ranges::any_of(rows, has_undecided) ? read_typed_draft(rows)
                                                  : read_decided_draft(text);
}

}  // namespace addend
