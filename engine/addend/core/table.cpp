#include "addend/core/table.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <climits>
#include <utility>

#include "addend/core/words.hpp"

namespace addend {
namespace {

// A spreadsheet quotes the whole of a row that it could not split.
std::string_view unquoted(std::string_view line) {
  const std::string_view text = trimmed(line, " \r,;");
  return text.starts_with('"') && text.size() > 1 && text.find('"', 1) == text.size() - 1
             ? text.substr(1, text.size() - 2)
             : line;
}

// Where each cell ends: at the separators that the fewest brackets stand around, so that
// "[a, (b, c)]" has two cells. Any blank counts as a space, and so does the gap in "[a][b]".
std::vector<std::size_t> ends_of_cells(std::string_view line, char separator) {
  std::vector<std::size_t> ends;
  ends.reserve(line.size() + 1);
  // What follows the bracket that closes a row is the list's, as in "[a, b]," or "[c, d]]."
  const bool has_stop = !line.empty() && made_of(line.substr(line.size() - 1), ",;.");
  const auto closers = line.substr(0, line.size() - int{has_stop}).find_last_not_of("])} ") + 1;
  bool quoted = false;
  int place = 0;
  for (int depth = 0, least = INT_MAX; place < std::ssize(line); ++place) {
    const char letter = line[place];
    quoted ^= letter == '"';
    depth += int{letter == '[' || letter == '(' || letter == '{'} -
             int{letter == ']' || letter == ')' || letter == '}'};
    if (depth < least && !ends.empty() && std::cmp_greater_equal(place, closers)) break;
    const bool parts =
        letter == separator ||
        (separator == ' ' &&
         (letter == '\t' || (letter == ']' && line.substr(place).starts_with("]["))));
    if (!parts || quoted || depth > least) continue;
    if (std::exchange(least, depth) > depth) ends.clear();
    ends.push_back(place);
  }
  ends.push_back(place);
  return ends;
}

}  // namespace

std::string in_plain_characters(std::string_view text) {
  using Swap = std::pair<std::string_view, std::string_view>;
  static constexpr std::array<Swap, 24> swaps{
      {{"│", "|"},      {"─", "-"},     {"┼", "+"},     {"┌", "+"},     {"┐", "+"},
       {"└", "+"},      {"┘", "+"},     {"├", "+"},     {"┤", "+"},     {"┬", "+"},
       {"┴", "+"},      {"█", "#"},     {"■", "#"},     {"·", "."},     {"–", "-"},
       {"—", "-"},      {"−", "-"},     {"“", "\""},    {"”", "\""},    {"…", "..."},
       {"\u00a0", " "}, {"\ufeff", ""}, {"\u200b", ""}, {"\u3000", " "}}};
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    const std::string_view letter = take_letter(text);
    if (letter.size() == 1) {
      plain += letter[0];
    } else if (letter >= "！" && letter <= "～") {
      plain += static_cast<char>('!' + (*first_code_point(letter) - U'！'));
    } else {
      const auto* swap = std::ranges::find(swaps, letter, &Swap::first);
      plain += swap == swaps.end() ? letter : swap->second;
    }
  }
  return plain;
}

std::vector<std::string_view> split_cells(std::string_view line, char separator,
                                          std::string_view wrappers) {
  std::vector<std::string_view> cells;
  line = unquoted(line);
  if (separator == no_separator) {
    for (line = trimmed(line, " \t\r,;|\"'[]"); !line.empty();) cells.push_back(take_letter(line));
    return cells;
  }
  if (separator != '\t') line = trimmed(line);
  for (std::size_t start = 0; const std::size_t end : ends_of_cells(line, separator)) {
    if (separator != ' ' || end > start)
      cells.push_back(trimmed(line.substr(start, end - start), wrappers));
    start = end + 1;
  }
  return cells;
}

Spelling::Spelling(std::string_view cell) {
  for (std::size_t place = 0, end = 0; place < cell.size(); place = std::max(end, place + 1)) {
    end = std::find_if_not(cell.begin() + place, cell.end(), is_digit) - cell.begin();
    if (end == place) {
      if (cell[place] != ' ') form += cell[place];
      continue;
    }
    const int number = to_number(cell.substr(place, end - place)).value_or(INT_MAX);
    const bool is_negative = form.ends_with('-') && (place < 2 || !is_digit(cell[place - 2]));
    if (number <= (is_negative ? 2 : 0)) {
      form += static_cast<char>('0' + number);
    } else {
      form += slot;
      first = count++ == 0 ? number : first;
      last = number;
    }
  }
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
  std::ranges::sort(widths);
  return {static_cast<int>(rows.size()), widths.empty() ? 0 : widths[widths.size() / 2]};
}

Error Table::unexpected(Spot spot, std::string_view wanted) const {
  return {ErrorCode::unreadable, fmt::format("line {}: {} is {}. Expected {}.", rows[spot.row].line,
                                             place_name(spot), excerpt(at(spot)), wanted)};
}

}  // namespace addend
