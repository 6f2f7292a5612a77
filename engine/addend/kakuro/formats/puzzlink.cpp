// The inner cells in reading order, then the sums of the top row and of the left column.

#include "addend/kakuro/formats/puzzlink.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addend/kakuro/formats/limits.hpp"

namespace addend::kakuro {
namespace {

constexpr std::string_view pzpr_sums = "0123456789abcdefghijABCDEFGHIJKLMNOPQRSTUVWXYZ";
// "k" is one white cell, and "z" is this many.
constexpr int longest_stretch = 16;

// Visits the sums of the border that have a run.
template <class AnyPuzzle, class Visit>
void for_each_border_sum(AnyPuzzle& puzzle, Visit visit) {
  for (int col = 1; col < puzzle.size.cols; ++col)
    if (puzzle.white({1, col})) visit(puzzle.at({0, col}).down);
  for (int row = 1; row < puzzle.size.rows; ++row)
    if (puzzle.white({row, 1})) visit(puzzle.at({row, 0}).across);
}

Result<Puzzle> read_body(Size size, std::string_view body, std::size_t column) {
  Puzzle puzzle(size);
  std::size_t place = 0;
  std::size_t fault = std::string_view::npos;
  const auto take_sum = [&]() -> int {
    const char letter = place < body.size() ? body[place] : '-';
    const auto sum = letter == '-' ? 0 : pzpr_sums.find(letter);
    if (sum == std::string_view::npos) fault = std::min(fault, place);
    ++place;
    return static_cast<int>(sum);
  };
  const auto cut_short = [&](std::string_view wanted) {
    return fail(ErrorCode::unreadable,
                fmt::format("column {}: the link is cut short. Expected {}. Copy all of it again.",
                            column + body.size(), wanted));
  };
  for (int inner = 0; inner < inner_count(size);) {
    if (place >= body.size())
      return cut_short("the cell in " + place_name(inner_spot(size, inner)));
    if (const char letter = body[place]; letter >= 'k' && letter <= 'z') {
      for (int left = letter - 'j'; left > 0 && inner < inner_count(size); --left)
        puzzle.at(inner_spot(size, inner++)).white = true;
      ++place;
    } else if (letter == '.') {
      ++inner;
      ++place;
    } else {
      const int down = take_sum();
      puzzle.at(inner_spot(size, inner++)) = Cell::clue(down, take_sum());
    }
  }
  for_each_border_sum(puzzle, [&](std::uint8_t& sum) { sum = take_sum(); });
  // puzz.link writes a letter even for a sum that is left out.
  if (place > body.size()) return cut_short(counted(place - body.size(), "more sum"));
  if (fault == std::string_view::npos) return puzzle;
  return fail(ErrorCode::unreadable,
              fmt::format("column {}: found {}. Expected a sum as 0-9, a-j, A-Z or -.",
                          column + fault, excerpt(body.substr(fault, 1))));
}

}  // namespace

Result<Puzzle> read_puzzlink(std::string_view text, std::size_t column) {
  const auto parts = split(text, '/');
  if (parts[0].starts_with("v:"))
    return fail(
        ErrorCode::unreadable,
        fmt::format("column {}: {} marks a variant, with other rules than Kakuro's. Take it "
                    "out to use the usual rules.",
                    column, excerpt(text.substr(0, parts[0].size() + 1))));
  // Flags may come before the size.
  const auto width =
      std::ranges::find_if(parts, [](auto part) { return to_number(part).has_value(); });
  const auto size = parts.end() - width >= 3 ? size_with_border(width[1], width[0]) : std::nullopt;
  if (!size)
    return fail(ErrorCode::unreadable,
                fmt::format("column {}: expected COLUMNS/ROWS/CELLS.", column));
  return check_size(*size).and_then(
      [&] { return read_body(*size, width[2], column + (width[2].data() - text.data())); });
}

Result<void> check_fits_pzpr(const Puzzle& puzzle, std::string_view format) {
  for (int index = 0; index < puzzle.size.cells(); ++index) {
    const Cell cell = puzzle.cells[index];
    const auto [row, col] = puzzle.size.spot(index);
    const bool spare_sum = (cell.down != 0 && !puzzle.white({row + 1, col})) ||
                           (cell.across != 0 && !puzzle.white({row, col + 1}));
    const char* what = cell.given != 0                                        ? "the given digit"
                       : std::max(cell.down, cell.across) >= pzpr_sums.size() ? "the sum over 45"
                       : row > 0 && col > 0                                   ? nullptr
                       : cell.white                                           ? "the white cell"
                       : spare_sum ? "the sum with no run"
                                   : nullptr;
    if (what != nullptr) return cannot_hold(format, what, {row, col});
  }
  return {};
}

Result<std::string> write_puzzlink(const Puzzle& puzzle) {
  if (const auto fits = check_fits_pzpr(puzzle, "A puzz.link address"); !fits)
    return fail(fits.error());
  std::string link =
      fmt::format("https://puzz.link/p?kakuro/{}/{}/", puzzle.size.cols - 1, puzzle.size.rows - 1);
  const auto put_sum = [&](int sum) { link += sum == 0 ? '-' : pzpr_sums[sum]; };
  for (int inner = 0, stretch = 0; inner < inner_count(puzzle.size); ++inner) {
    const Cell cell = puzzle.at(inner_spot(puzzle.size, inner));
    stretch = cell.white ? (stretch % longest_stretch) + 1 : 0;
    if (stretch > 1)
      ++link.back();
    else if (cell.white)
      link += 'k';
    else if (cell == Cell{})
      link += '.';
    else
      for (const int sum : {cell.down, cell.across}) put_sum(sum);
  }
  for_each_border_sum(puzzle, put_sum);
  // Chat programs take closing punctuation for the end of a sentence.
  return link.ends_with('-') || link.ends_with('.') ? link + '/' : link;
}

}  // namespace addend::kakuro
