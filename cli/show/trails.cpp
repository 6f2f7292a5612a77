#include "show/trails.hpp"

#include <algorithm>

namespace addend::cli {

std::string show(const trails::Board& board, std::span<const trails::Line> lines,
                 std::span<const CellIndex> marked, Labels labels) {
  using enum fmt::terminal_color;
  constexpr std::array colours{cyan, yellow, green, magenta, bright_blue, bright_red};
  const auto [rows, cols] = board.size;
  std::vector<fmt::text_style> styles(board.digits.size());
  std::vector<bool> joins_right(styles.size());
  std::vector<bool> joins_below(styles.size());
  for (std::size_t index = 0; const trails::Line& line : lines) {
    for (std::size_t place = 0; place < line.size(); ++place) {
      styles[line[place]] = fg(colours[index % colours.size()]);
      if (place == 0 || !board.touch(line[place - 1], line[place])) continue;
      const auto [first, second] = std::minmax(line[place - 1], line[place]);
      (second - first == cols ? joins_below : joins_right)[first] = true;
    }
    ++index;
  }

  std::string text;
  const auto end_line = [&] { text.resize(text.find_last_not_of(' ') + 1), text += '\n'; };
  for (int col = 0; col < cols && labels == Labels::shown; ++col)
    text += fmt::format("c{:<4}", col + 1);
  if (labels == Labels::shown) end_line();
  for (int row = 0; row < rows; ++row) {
    for (int cell = row * cols; cell < (row + 1) * cols; ++cell) {
      const char digit =
          board.digits[cell] != 0 ? static_cast<char>('0' + board.digits[cell]) : '.';
      const std::string_view sides = std::ranges::contains(marked, cell) ? "[]" : "  ";
      text += painted(
          fmt::format("{}{}{}{}", sides[0], digit, sides[1], joins_right[cell] ? "──" : "  "),
          styles[cell]);
    }
    if (labels == Labels::shown) text += fmt::format("r{}", row + 1);
    end_line();
    for (int cell = row * cols; cell < (row + 1) * cols && row + 1 < rows; ++cell)
      text += joins_below[cell] ? painted(" │   ", styles[cell]) : "     ";
    if (row + 1 < rows) end_line();
  }
  return text;
}

}  // namespace addend::cli
