#include "addend/kakuro/formats/outline_drawing.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addend/core/table.hpp"
#include "addend/kakuro/formats/answer_grid.hpp"
#include "addend/kakuro/formats/cell_text.hpp"

namespace addend::kakuro {
namespace {

constexpr int pitch = drawn_cell_width + 1;

// The cells of one row. What has no wall on some side lies outside, and is black.
Result<std::vector<Cell>> read_drawn_row(std::string_view text, std::int64_t line) {
  std::vector<Cell> cells;
  std::string content;
  bool had_wall = false;
  for (int place = 0; !text.empty(); ++place) {
    const std::string_view letter = take_letter(text);
    if (place % pitch != 0) {
      content += letter == " " ? "" : in_plain_characters(letter);
      continue;
    }
    const bool is_wall = letter == outline_walls[1] || letter == outline_walls[2];
    const bool is_walled = std::exchange(had_wall, is_wall) && is_wall;
    const auto cell = content.empty()         ? Cell{.white = is_walled}
                      : made_of(content, "#") ? Cell{}
                                              : read_cell(content);
    if (!cell || (!is_wall && letter != " "))
      return fail(
          ErrorCode::unreadable,
          fmt::format("line {}: cell {} of this row is not as Addend draws one. Convert the "
                      "puzzle to JSON to change it.",
                      line, cells.size() + 1));
    if (place > 0) cells.push_back(*cell);
    content.clear();
  }
  return cells;
}

}  // namespace

bool is_in_outline_drawing(std::string_view line) {
  line = trimmed(line);
  if (line.empty()) return false;
  const std::string_view first = take_letter(line);
  return first == outline_walls[1] ||
         (first != outline_corners.back() && std::ranges::contains(outline_corners, first));
}

Result<Attempt> read_outline_drawing(Passage passage) {
  const auto lines = split(trimmed(passage.text, "\n"), '\n');
  std::size_t margin = passage.text.size();
  for (const std::string_view line : lines) margin = std::min(margin, line.find_first_not_of(' '));
  std::vector<std::vector<Cell>> rows;
  Size size;
  for (std::size_t next = 1; next < lines.size(); next += 2) {
    auto cells =
        read_drawn_row(lines[next].substr(margin), passage.line + static_cast<std::int64_t>(next));
    if (!cells) return fail(cells.error());
    size = {size.rows + 1, std::max(size.cols, static_cast<int>(cells->size()))};
    rows.push_back(std::move(*cells));
  }
  if (const auto fits = check_size(size); !fits) return fail(fits.error());
  Puzzle puzzle(size);
  puzzle.outline = true;
  for (int row = 0; row < size.rows; ++row)
    std::ranges::copy(rows[row], puzzle.cells.begin() + size.index({row, 0}));
  return with_digits_placed(puzzle);
}

}  // namespace addend::kakuro
