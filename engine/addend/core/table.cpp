#include "addend/core/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "addend/core/lists.hpp"
#include "addend/core/words.hpp"

namespace addend {
namespace {

bool is_word_letter(char letter) {
  const char lower = static_cast<char>(letter | 0x20);
  return (lower >= 'a' && lower <= 'z' && lower != 'x') ||
         static_cast<unsigned char>(letter) > 0x7f;
}

bool is_empty(std::string_view cell) { return cell.empty(); }

// With the text between pairs of quotes hidden, so that no separator is found in it.
std::string outside_quotes(std::string_view line) {
  std::string bare(line);
  for (std::size_t open = 0, close = 0; (open = bare.find('"', close)) != std::string::npos &&
                                        (close = bare.find('"', open + 1)) != std::string::npos;
       ++close)
    std::fill(&bare[open], &bare[close], '"');
  return bare;
}

// A spreadsheet quotes the whole of a row that it could not split.
std::string_view unquoted(std::string_view line) {
  const std::string_view text = trimmed(line, " \r,;");
  return text.starts_with('"') && text.size() > 1 && text.find('"', 1) == text.size() - 1
             ? text.substr(1, text.size() - 2)
             : line;
}

// A line such as "9 9", "12x10" or "#14", which some files have above the grid. The narrowest grid
// has three digits to a row.
bool is_numbering(std::string_view line) {
  line = trimmed(line, " \t\r,;\"");
  if (line.starts_with('#')) return to_number(trimmed(line.substr(1))).has_value();
  const auto gap = std::min(line.find_first_not_of("0123456789"), line.size());
  const auto second = trimmed(line.substr(gap), " \t,;xX\"");
  if (second.empty()) return gap == 1 || gap == 2;
  return gap > 0 && gap <= 3 && second.size() <= 3 && made_of(second, "0123456789");
}

// A row with a word in one cell must not pass for a title, which would leave a smaller puzzle.
bool is_spoilt_row(Passage words, const Table& table) {
  const TableRow& row =
      words.line < table.rows.front().line ? table.rows.front() : table.rows.back();
  const auto cells = split_cells(words.text, table.separator);
  if (std::abs(words.line - row.line) != 1 || cells.size() != row.cells.size() ||
      (contains(row.text, "\\") && !contains(words.text, "\\")))
    return false;
  if (cells.size() == 1)
    return cells[0].size() == row.cells[0].size() &&
           2 * std::ranges::count_if(cells[0], is_digit) > std::ssize(cells[0]);
  const auto is_plain = [](std::string_view cell) {
    return !cell.empty() && std::ranges::none_of(cell, is_word_letter);
  };
  return std::ranges::count_if(cells, is_plain) + 1 == std::ssize(cells);
}

}  // namespace

std::string in_plain_characters(std::string_view text) {
  using Swap = std::pair<std::string_view, std::string_view>;
  static constexpr std::array<Swap, 26> swaps{
      {{"│", "|"},      {"─", "-"},  {"┼", "+"},   {"┌", "+"},      {"┐", "+"},     {"└", "+"},
       {"┘", "+"},      {"├", "+"},  {"┤", "+"},   {"┬", "+"},      {"┴", "+"},     {"█", "#"},
       {"■", "#"},      {"·", "."},  {"–", "-"},   {"—", "-"},      {"−", "-"},     {"＼", "\\"},
       {"“", "\""},     {"”", "\""}, {"…", "..."}, {"\u00a0", " "}, {"\ufeff", ""}, {"\u200b", ""},
       {"\u3000", " "}, {"，", ","}}};
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    if (const std::string_view wide = text.substr(0, 3);
        wide >= "０" && wide <= "９" && wide.size() == 3) {
      plain += static_cast<char>('0' + (wide[2] & 0xf));
      text.remove_prefix(3);
      continue;
    }
    const auto* swap =
        static_cast<unsigned char>(text[0]) < 0x80
            ? swaps.end()
            : std::ranges::find_if(swaps, [&](Swap one) { return text.starts_with(one.first); });
    if (swap == swaps.end())
      plain += text[0];
    else
      plain += swap->second;
    text.remove_prefix(swap == swaps.end() ? 1 : swap->first.size());
  }
  return plain;
}

LineKind kind_of_line(std::string_view line) {
  if (is_numbering(line)) return LineKind::prose;
  if (made_of(line, " \t\r,;\"[].") && !contains(line, "[]") && std::ranges::count(line, '.') < 2)
    return LineKind::blank;
  if (made_of(line, " \t\r-=+|:`\"") &&
      (contains(line, "--") || contains(line, "==") || contains(line, "``")))
    return LineKind::rule;
  // A row with a slip of the finger must stay a row, so that the slip is reported.
  const auto letters = std::ranges::count_if(line, is_word_letter);
  const auto marks =
      std::ranges::count_if(line, [](char letter) { return contains("\\|._", {&letter, 1}); });
  return letters > marks / 2 && letters > 1 ? LineKind::prose : LineKind::cells;
}

char separator_of(std::string_view line) {
  line = trimmed(unquoted(line), " \r");
  const std::string bare = outside_quotes(line);
  for (const char separator : {'|', '\t', ';'})
    if (contains(bare, {&separator, 1})) return separator;
  // A spaced row that starts with a dash has commas only within its cells.
  if (contains(bare, ",") && !bare.starts_with("- ")) return ',';
  return contains(line, "]") ? '[' : ' ';
}

std::vector<std::string_view> split_cells(std::string_view line, char separator) {
  line = unquoted(line);
  // A row of a list of lists, as in "[[a, b]," or "[c, d]]."
  if (separator == ',' && contains(line, "[")) line = trimmed(trimmed(line, " \t\r,."), "[]");
  if (separator == ' ') line = trimmed(line);
  const std::string bare = outside_quotes(line);
  auto cells = split(bare, separator);
  if (separator == '[') cells.erase(cells.begin());
  if (separator == ' ') std::erase_if(cells, is_empty);
  for (auto& cell : cells)
    cell = trimmed(line.substr(cell.data() - bare.data(), cell.size()),
                   separator == '[' ? " \t\r]\"" : " \t\r\"'");
  return cells;
}

void Table::trim_sides() {
  const auto empty_at = [&](std::size_t col) {
    return std::ranges::all_of(rows, [&](const TableRow& row) {
      return col >= row.cells.size() || row.cells[col].empty();
    });
  };
  std::size_t end = 0;
  for (const TableRow& row : rows)
    for (std::size_t col = end; col < row.cells.size(); ++col)
      if (!row.cells[col].empty()) end = col + 1;
  std::size_t first = 0;
  while (first < end && empty_at(first)) ++first;
  for (TableRow& row : rows) {
    row.cells.resize(std::min(row.cells.size(), end));
    row.cells.erase(row.cells.begin(), row.cells.begin() + std::min(first, row.cells.size()));
  }
}

Size Table::size() const {
  std::vector<int> widths;
  widths.reserve(rows.size());
  for (const TableRow& row : rows) widths.push_back(static_cast<int>(row.cells.size()));
  put_in_order(widths);
  return {static_cast<int>(rows.size()), widths.empty() ? 0 : widths[widths.size() / 2]};
}

Result<void> Table::check_even() const {
  const int cols = size().cols;
  for (std::size_t row = 0; row < rows.size(); ++row)
    if (std::ssize(rows[row].cells) != cols)
      return fail(ErrorCode::unreadable,
                  fmt::format("line {}: row {} has {}, but the others have {}.", rows[row].line,
                              row + 1, counted(rows[row].cells.size(), "cell"), cols));
  return {};
}

Error Table::unexpected(Spot spot, std::string_view wanted) const {
  return {ErrorCode::unreadable,
          fmt::format("line {}: {} is {}. Expected {}.", rows[spot.row].line, place_name(spot),
                      excerpt(rows[spot.row].cells[spot.col]), wanted)};
}

Result<Table> read_table(Passage passage) {
  Table table;
  std::vector<Passage> prose;
  std::int64_t number = passage.line;
  for (const std::string_view line : split(passage.text, '\n')) {
    const LineKind kind = kind_of_line(line);
    if (kind == LineKind::cells) table.rows.push_back({.text = line, .line = number});
    if (kind == LineKind::prose && !trimmed(line).starts_with("# ") &&
        !trimmed(line).starts_with("//"))
      prose.push_back({line, number});
    ++number;
  }
  if (table.rows.empty())
    return fail(ErrorCode::unreadable,
                fmt::format("line {}: expected a puzzle, but found {}.",
                            prose.empty() ? passage.line : prose[0].line,
                            excerpt(trimmed(prose.empty() ? passage.text : prose[0].text))));

  // The top row of a Kakuro is the plainest, but may have too few cells to show the separator.
  table.separator = separator_of(table.rows.front().text);
  if (table.separator == ' ' && !contains(table.rows.front().text, ","))
    table.separator = separator_of(table.rows.back().text);
  for (TableRow& row : table.rows) row.cells = split_cells(row.text, table.separator);
  for (const Passage& words : prose)
    if ((words.line > table.rows.front().line && words.line < table.rows.back().line) ||
        is_spoilt_row(words, table))
      return fail(ErrorCode::unreadable,
                  fmt::format("line {}: expected a row of the grid, but found {}.", words.line,
                              excerpt(trimmed(words.text))));
  return table;
}

}  // namespace addend
