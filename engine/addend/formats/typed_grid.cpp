#include "addend/formats/typed_grid.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "addend/formats/digit_grid.hpp"
#include "addend/formats/typed_table.hpp"
#include "addend/kakuro/formats/marks.hpp"
#include "addend/kakuro/formats/text_grid.hpp"
#include "addend/trails/formats/digit_rows.hpp"

namespace addend {
namespace {

// A table this many times as tall as it is wide, and too tall for its game, is a list.
constexpr int list_tallness = 4;

std::vector<Passage> rows_of(const Clipping& clipping) {
  std::vector<Passage> rows;
  for (auto line = clipping.line; const std::string_view text : split(clipping.text, '\n')) {
    if (!made_of(text, " \t\r\",;")) rows.push_back({text, line});
    ++line;
  }
  if (rows.size() != 1 || !trimmed(rows[0].text).starts_with("[[")) return rows;
  // A program prints a list of rows on one line.
  const Passage list = std::exchange(rows, {})[0];
  for (const std::string_view row : split_cells(list.text, ',', " []"))
    rows.push_back({row, list.line});
  return rows;
}

// Penpa+ puts the player's digits under the grid, in an unspaced row for each inner row.
std::string take_penpa_digits(std::vector<Passage>& rows) {
  const auto first = rows.begin() + (std::ssize(rows) + 1) / 2;
  const std::size_t cols = split_cells(rows[0].text, '\t').size();
  const auto is_inner_row = [&](Passage row) {
    return made_of(trimmed(row.text), ".123456789") && trimmed(row.text).size() + 1 == cols;
  };
  if (rows.size() % 2 == 0 || !rows[0].text.contains("\\") ||
      !std::all_of(first, rows.end(), is_inner_row))
    return {};
  std::string digits;
  for (auto row = first; row != rows.end(); ++row) digits.append(".").append(trimmed(row->text));
  rows.erase(first, rows.end());
  return digits;
}

kakuro::Attempt with_entries(kakuro::Attempt attempt, std::string_view digits) {
  if (digits.empty()) return attempt;
  attempt.entries.resize(attempt.puzzle.cells.size());
  for (int cell = attempt.puzzle.size.cols;
       const char digit : digits.substr(0, attempt.entries.size() - cell)) {
    if (is_digit(digit) && attempt.puzzle.cells[cell] == kakuro::Cell::blank())
      attempt.entries[cell] = digit - '0';
    ++cell;
  }
  return without_empty_lists(std::move(attempt));
}

Entry read_table(const Table& table, const Clipping& clipping, trails::Rules rules,
                 GameChoice choice) {
  int digits = 0;
  int others = 0;  // Neither digits nor holes.
  for (const TableRow& row : table.rows)
    for (const std::string_view cell : row.cells) {
      digits += int{cell.size() == 1 && made_of(cell, "123456789")};
      others += int{cell.size() != 1 || !made_of(cell, "0123456789.")};
    }
  Entry entry =
      others == 0 && digits > 0
          ? read_digit_grid(table, clipping, rules, choice)
          : Entry{.content = kakuro::read_text_grid(table, choice.insists_on(Game::kakuro))};
  if (entry.content) return entry;
  const Size size = table.size();
  if (entry.content.error().code == ErrorCode::too_large && size.rows > list_tallness * size.cols)
    entry.content = fail(kakuro::not_a_grid(
        table.rows[0].line, "this is too tall for a grid, and may be a list of clues or runs."));
  else if (others > 0 && others <= kakuro::most_slips && digits > others)
    entry.content = fail(trails::read_digit_rows(table, rules).error());
  return entry;
}

}  // namespace

Entry read_typed_grid(const Clipping& clipping, trails::Rules defaults, GameChoice choice) {
  std::vector<Passage> rows = rows_of(clipping);
  if (rows.empty()) {
    const std::string_view titles = clipping.titles;
    return {
        .content = fail(kakuro::not_a_grid(
            clipping.line, fmt::format("expected a puzzle, but found {}.",
                                       excerpt(trimmed(titles.substr(0, titles.find('\n')))))))};
  }
  const std::string digits = take_penpa_digits(rows);
  const auto tables = find_tables(rows);
  if (!tables) return {.content = fail(tables.error())};
  std::optional<Entry> refusal;
  for (const Table& table : *tables) {
    Entry entry = read_table(table, clipping, defaults, choice);
    if (!entry.content) {
      if (!refusal || refusal->content.error().is_foreign) refusal = std::move(entry);
      continue;
    }
    auto* attempt = std::get_if<kakuro::Attempt>(&*entry.content);
    // A later separator may have cut through cells, so it cannot explain away a bad one.
    if (attempt != nullptr && refusal && !refusal->content.error().is_foreign &&
        kakuro::count_misfits(attempt->puzzle) > 0)
      continue;
    if (attempt != nullptr) *attempt = with_entries(std::move(*attempt), digits);
    return entry;
  }
  return std::move(*refusal);
}

}  // namespace addend
