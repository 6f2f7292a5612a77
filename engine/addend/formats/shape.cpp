#include "addend/formats/shape.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addend/core/lists.hpp"
#include "addend/core/region.hpp"
#include "addend/core/table.hpp"
#include "addend/formats/draft.hpp"

namespace addend {
namespace {

constexpr std::string_view between_marks = " \t|;,\"";
// Beside a bolder mark, these are the paper. The faintest comes first.
constexpr std::string_view faint_marks = "._-0oO";

using Marks = std::vector<std::string>;

// In lower case, as "x" and "X" are one mark.
Marks marks_in(std::string_view line) {
  Marks marks;
  while (!line.empty())
    if (const std::string_view letter = take_letter(line); !made_of(letter, between_marks))
      marks.push_back(lowered(letter));
  return sorted_once(std::move(marks));
}

struct DrawnLine {
  std::string text;
  std::int64_t number;
};

// A title or a footnote has more than two marks.
std::vector<DrawnLine> lines_of_a_drawing(std::string_view text) {
  std::vector<DrawnLine> lines;
  for (std::int64_t number = 0; const std::string_view typed : lines_of(text)) {
    DrawnLine line{in_plain_characters(typed), ++number};
    if (!marks_in(line.text).empty()) lines.push_back(std::move(line));
  }
  const auto is_drawn = [](const DrawnLine& line) { return marks_in(line.text).size() <= 2; };
  while (!lines.empty() && !is_drawn(lines.back())) lines.pop_back();
  lines.erase(lines.begin(), std::ranges::find_if(lines, is_drawn));
  return lines;
}

// A mark for each cell, or nothing for an empty one.
std::vector<Marks> cells_of_a_drawing(std::span<const DrawnLine> lines) {
  const auto has = [&](char letter) {
    return std::ranges::any_of(lines,
                               [&](const DrawnLine& line) { return line.text.contains(letter); });
  };
  const std::string_view signs = separators.substr(0, separators.find(' '));
  const auto* separator = std::ranges::find_if(signs, has);
  std::vector<Marks> rows;
  std::array<bool, 2> is_used{};  // Even and odd columns.
  for (const DrawnLine& line : lines) {
    Marks& row = rows.emplace_back();
    if (separator != signs.end())
      for (const std::string_view cell : split(line.text, *separator))
        row.push_back(lowered(trimmed(cell, between_marks)));
    else
      for (std::string_view rest = line.text; !rest.empty();)
        row.push_back(lowered(trimmed(take_letter(rest), between_marks)));
    for (std::size_t col = 0; col < row.size(); ++col) is_used[col % 2] |= !row[col].empty();
    while (row.back().empty()) row.pop_back();
  }
  if (is_used[0] && is_used[1]) return rows;
  // The marks are spaced out.
  for (Marks& row : rows) {
    Marks closed;
    for (std::size_t col = is_used[0] ? 0 : 1; col < row.size(); col += 2)
      closed.push_back(row[col]);
    row = std::move(closed);
  }
  return rows;
}

// Of two marks, the paper is the one that makes a Kakuro's black top row and left column, or that
// has all four corners and leaves one piece; or else the fainter.
Region inside_of(const std::vector<Marks>& rows, Size size, const Marks& marks) {
  const auto cells_with = [&](const std::string& mark) {
    return Region::where(size, [&](Spot spot) {
      return spot.col < std::ssize(rows[spot.row]) && rows[spot.row][spot.col] == mark;
    });
  };
  if (marks.size() == 1) return cells_with(marks[0]);
  const std::array regions{cells_with(marks[0]), cells_with(marks[1])};
  for (int paper = 0; paper < 2; ++paper) {
    bool has_border = true;
    bool has_corners = true;
    for (int cell = 0; cell < size.cells(); ++cell) {
      const auto [row, col] = size.spot(cell);
      const bool is_corner =
          (row == 0 || row + 1 == size.rows) && (col == 0 || col + 1 == size.cols);
      has_border &= regions[paper].cells[cell] || (row > 0 && col > 0);
      has_corners &= regions[paper].cells[cell] || !is_corner;
    }
    if (has_border || (has_corners && regions[1 - paper].pieces().size() == 1))
      return regions[1 - paper];
  }
  return regions[faint_marks.find(marks[0]) < faint_marks.find(marks[1]) ? 1 : 0];
}

// A line with no thickness stands for all that it goes round.
Region filled_if_hollow(Region drawn) {
  for (int cell = 0; cell < drawn.size.cells(); ++cell)
    if (drawn.has_block_at(drawn.size.spot(cell))) return drawn;
  const Region paper = Region::where(drawn.size, [&](Spot spot) { return !drawn.has(spot); });
  for (const auto& piece : paper.pieces())
    if (std::ranges::none_of(piece, [&](Spot spot) { return paper.is_at_edge(spot); }))
      for (const Spot spot : piece) drawn.cells[drawn.size.index(spot)] = true;
  return drawn;
}

Result<kakuro::Puzzle> with_room_for_sums(const Region& inside) {
  Spot shift;
  for (int cell = 0; cell < inside.size.cells(); ++cell)
    if (const auto [row, col] = inside.size.spot(cell); inside.cells[cell])
      shift = {shift.row | int{row == 0}, shift.col | int{col == 0}};
  const Size size{inside.size.rows + shift.row, inside.size.cols + shift.col};
  return kakuro::check_size(size).transform([&] {
    kakuro::Puzzle outline(size);
    for (int cell = 0; cell < size.cells(); ++cell)
      outline.cells[cell].white =
          inside.has({size.spot(cell).row - shift.row, size.spot(cell).col - shift.col});
    return outline;
  });
}

}  // namespace

Result<kakuro::Puzzle> read_shape(std::string_view text) {
  if (text.contains("\"grid\""))
    return read_draft(text).transform([](const kakuro::Sketch& sketch) { return sketch.puzzle; });
  const auto lines = lines_of_a_drawing(text);
  Marks marks;
  for (const DrawnLine& line : lines)
    for (const std::string& mark : marks_in(line.text)) {
      if (!std::ranges::contains(marks, mark)) marks.push_back(mark);
      if (marks.size() > 2)
        return fail(
            ErrorCode::unreadable,
            fmt::format("line {}: a shape is drawn in two marks, one inside and one outside, "
                        "but {} follows {} and {}.",
                        line.number, excerpt(mark), excerpt(marks[0]), excerpt(marks[1])));
    }
  if (lines.empty())
    return fail(ErrorCode::unreadable,
                "there is no shape in it. Draw one with a letter for each cell, such as . inside "
                "and # outside.");
  const auto rows = cells_of_a_drawing(lines);
  const Size size{static_cast<int>(rows.size()),
                  static_cast<int>(std::ranges::max(rows, {}, &Marks::size).size())};
  return kakuro::check_size(size).and_then(
      [&] { return with_room_for_sums(filled_if_hollow(inside_of(rows, size, marks))); });
}

}  // namespace addend
