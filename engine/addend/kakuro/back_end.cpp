#include "addend/kakuro/back_end.hpp"

#include "addend/core/words.hpp"
#include "addend/kakuro/formats/limits.hpp"

namespace addend::kakuro {
namespace {

constexpr std::array menu_sides{5, 7, 9, 12, 16, 20, 30};
constexpr std::array sides_of_first_steps{4, 5, 6, 7};
constexpr std::array sides_of_shapes{13, 16, 20};

}  // namespace

const GameFacts BackEnd::facts{
    .name = "kakuro",
    .title = "Kakuro",
    .code_prefix = "k1.",
    .rules =
        "Fill each white cell with a digit from 1 to 9. Every run, a line of white cells across or "
        "down, adds up to its sum and repeats no digit. A shaded cell has the across sum at its "
        "top right and the down sum at its bottom left.",
    .hardest = Level::master,
    .sides = menu_sides,
    .usual_side = 9,
    .longest_side_made = longest_side,
    .smallest_type = draw::sum_type};

json::Json BackEnd::offers() {
  using json::Json;
  const auto write_size = [](Size size) { return json::write_numbers({size.rows, size.cols}); };
  const auto write_shape = [](Shape shape) {
    return Json{{"shape", name(shape)}, {"smallest_side", smallest_side(shape)}};
  };
  return Json::list(levels, [&](Level level) {
    return Json{{"level", name(level)},
                {"smallest_side", smallest_side(level)},
                {"largest_side", longest_side},
                {"other_sizes", Json::list(other_sizes(level), write_size)},
                {"shapes", Json::list(shapes, write_shape)}};
  });
}

std::vector<Theme<GenerateOptions>> BackEnd::themes() {
  std::vector<Theme<GenerateOptions>> all{
      {first_steps, {.size = {5, 5}, .max_sum = least_max_sum}, sides_of_first_steps, Level::easy}};
  for (const Shape shape : shapes) {
    const Puzzle outline = outline_of(shape, usual_size_of_a_shape);
    const Size inner{outline.size.rows - 1, outline.size.cols - 1};
    all.push_back({name(shape),
                   {.size = outline.size, .shape = shape},
                   sides_of_shapes,
                   Level::master,
                   Region::where(inner, [&](Spot spot) {
                     return outline.white({spot.row + 1, spot.col + 1});
                   })});
  }
  return all;
}

// A diamond and a ring lie within a round shape, so they are tried first.
std::string_view theme_of(const Puzzle& puzzle) {
  const auto is_low = [](Cell cell) { return std::max(cell.across, cell.down) <= least_max_sum; };
  if (!puzzle.outline) return std::ranges::all_of(puzzle.cells, is_low) ? first_steps : "";
  for (const Shape shape : {Shape::diamond, Shape::ring, Shape::heart, Shape::round})
    if (std::ranges::equal(puzzle.cells, outline_of(shape, puzzle.size).cells, std::less_equal{},
                           &Cell::white, &Cell::white))
      return name(shape);
  return {};
}

// At most 9x9, to fit a phone.
GenerateOptions BackEnd::daily_options(int weekday) {
  using enum Level;
  const int side = std::array{7, 7, 8, 8, 9, 9, 9}[weekday];
  return {.size = {side, side},
          .level = std::array{easy, medium, medium, hard, hard, expert, master}[weekday]};
}

// A daily is stored as the inner cells of its answer, with 0 for black.
Puzzle BackEnd::stored_daily(std::string_view digits) {
  int side = 1;
  while ((side - 1) * (side - 1) < std::ssize(digits)) ++side;
  Puzzle layout({side, side});
  Fill answer(layout.cells.size());
  for (int inner = 0; const char letter : digits) {
    const CellIndex cell = layout.size.index(inner_spot(layout.size, inner++));
    answer[cell] = letter - '0';
    layout.cells[cell].white = answer[cell] != 0;
  }
  return with_sums(layout, answer);
}

bool is_stored_as(const Puzzle& puzzle, std::string_view digits) {
  if (inner_count(puzzle.size) != std::ssize(digits)) return false;
  // The pattern is much quicker to compare than the sums are to work out.
  for (int inner = 0; const char letter : digits)
    if (puzzle.at(inner_spot(puzzle.size, inner++)).white != (letter != '0')) return false;
  return BackEnd::stored_daily(digits) == puzzle;
}

std::pair<std::string, std::string> BackEnd::tips() {
  std::string lines;
  for (int length = 2; length <= 4; ++length) {
    lines += fmt::format("{}{}:", length > 2 ? "\n" : "", capitalised(counted(length, "cell")));
    for (int sum = least_sum(length); sum <= most_sum(length); ++sum) {
      const DigitSets& sets = digit_sets(length, sum);
      if (sets.count != 1) continue;
      lines += fmt::format("{} {}\u00a0=\u00a0", lines.ends_with(':') ? "" : ",", sum);
      for (const Digit digit : sets.possible) lines += fmt::format("{}+", digit);
      lines.pop_back();
    }
  }
  return {"Sums that can be made in only one way", lines};
}

bool has_givens(const Puzzle& puzzle) { return std::ranges::any_of(puzzle.cells, &Cell::given); }

Attempt after(Attempt attempt, const ToldStep& told) {
  attempt.entries.resize(attempt.puzzle.cells.size());
  if (told.step.digit != 0) attempt.entries[told.step.cell] = told.step.digit;
  return attempt;
}

}  // namespace addend::kakuro
