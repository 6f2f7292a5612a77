#include "addend/kakuro/generate/brief.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addend/core/words.hpp"

namespace addend::kakuro {
namespace {

// With more left out, a shape is no longer the one that was drawn.
constexpr std::size_t most_percent_dropped = 20;

Spot next_to(Spot spot, Direction direction, int cells = 1) {
  return direction == across ? Spot{spot.row, spot.col + cells} : Spot{spot.row + cells, spot.col};
}

int sum_in(Cell cell, Direction direction) { return direction == across ? cell.across : cell.down; }

Sketch sketch_of_layout(const Puzzle& layout) {
  Sketch sketch{Puzzle(layout.size), std::vector<bool>(layout.cells.size())};
  for (const CellIndex cell : layout.white_cells()) sketch.decide(cell, true);
  sketch.puzzle.outline = layout.outline;
  return sketch;
}

Result<void> cut_to(const Puzzle& outline, Sketch& sketch) {
  sketch.puzzle.outline = true;
  for (const CellIndex cell : sketch.puzzle.white_cells()) {
    if (outline.cells[cell].white) continue;
    if (sketch.surely_white(cell))
      return fail(ErrorCode::impossible,
                  fmt::format("The draft has a white cell in {}, which is outside the shape.",
                              place_name(outline.size.spot(cell))));
    sketch.decide(cell, false);
  }
  return {};
}

// A cell after a sum is white. One that has no room for a run of two cells is black.
void decide_the_obvious(Sketch& sketch) {
  const Puzzle& puzzle = sketch.puzzle;
  for (bool changed = true; std::exchange(changed, false);)
    for (const CellIndex cell : puzzle.white_cells()) {
      if (!sketch.undecided[cell]) continue;
      const Spot spot = puzzle.size.spot(cell);
      const auto has_sum = [&](Direction direction) {
        return sum_in(puzzle.at(next_to(spot, direction, -1)), direction) != 0;
      };
      const auto is_alone = [&](Direction direction) {
        return !puzzle.white(next_to(spot, direction, -1)) &&
               !puzzle.white(next_to(spot, direction));
      };
      const bool is_border = spot.row == 0 || spot.col == 0;
      const bool white = !is_border && (has_sum(across) || has_sum(down));
      if (!white && !is_border && !is_alone(across) && !is_alone(down)) continue;
      sketch.decide(cell, white);
      changed = true;
    }
}

// A run of one cell is allowed only where the sketch leaves it no other length.
Brief::Lengths lengths_after(Spot clue, Direction direction, const Brief& brief) {
  const Puzzle& puzzle = brief.sketch.puzzle;
  const int sum = sum_in(puzzle.at(clue), direction);
  Brief::Lengths lengths = 0;
  Digits pinned;
  for (int length = 1; length <= brief.max_run; ++length) {
    const Spot last = next_to(clue, direction, length);
    if (!puzzle.white(last) || pinned.has(puzzle.at(last).given)) break;
    pinned |= Digits::only(puzzle.at(last).given);
    const auto fits = [&](Digits set) { return pinned.within(set); };
    const Digits smallest_others = [&] {
      Digits others;
      for (const Digit digit : Digits::all() - pinned)
        if (others.count() + pinned.count() < length) others |= Digits::only(digit);
      return others;
    }();
    if (sum != 0 ? std::ranges::any_of(digit_sets(length, sum), fits)
                 : (pinned | smallest_others).sum() <= brief.max_sum)
      lengths |= 1U << length;
  }
  constexpr Brief::Lengths of_one_cell = 1U << 1;
  const bool is_boxed_in = lengths == of_one_cell && !puzzle.white(clue) &&
                           brief.sketch.surely_white(puzzle.size.index(next_to(clue, direction)));
  return is_boxed_in ? lengths : lengths & ~of_one_cell;
}

Result<void> choose_symmetries(std::optional<Symmetry> wanted, Brief& brief) {
  using enum Symmetry;
  if (!suits(wanted.value_or(none), brief.size()))
    return fail(ErrorCode::bad_option,
                fmt::format("Only a square grid can have {} symmetry.", name(*wanted)));
  const auto is_allowed = [&](Symmetry symmetry) {
    const auto fitted =
        suits(symmetry, brief.size()) ? made_symmetric(brief.sketch, symmetry) : std::nullopt;
    // A symmetry must not trim a shape.
    return fitted && (!brief.sketch.puzzle.outline || fitted->puzzle == brief.sketch.puzzle);
  };
  if (wanted || brief.is_blank) {
    brief.symmetries = {wanted.value_or(half_turn)};
    if (brief.is_blank || is_allowed(*wanted)) return {};
    return fail(ErrorCode::impossible,
                fmt::format("This {} does not allow {} symmetry. Leave the symmetry out, and one "
                            "that suits it is chosen.",
                            brief.sketch.puzzle.outline ? "shape" : "draft", name(*wanted)));
  }
  for (const Symmetry symmetry : {half_turn, mirror, diagonal, none})
    if (is_allowed(symmetry)) brief.symmetries.push_back(symmetry);
  return {};
}

}  // namespace

bool Brief::fixes_pattern() const { return !std::ranges::contains(sketch.undecided, true); }

bool Brief::fixes_sums() const {
  return std::ranges::any_of(sketch.puzzle.cells,
                             [](Cell cell) { return cell.across + cell.down > 0; });
}

bool Brief::fixes_digits() const { return std::ranges::any_of(sketch.puzzle.cells, &Cell::given); }

std::optional<Sketch> made_symmetric(Sketch sketch, Symmetry symmetry) {
  const Size size = sketch.puzzle.size;
  for (int row = 1; row < size.rows; ++row)
    for (int col = 1; col < size.cols; ++col) {
      const Spot spot{row, col};
      if (sketch.undecided[size.index(spot)]) continue;
      for (Spot image = image_of(spot, symmetry, size); image != spot;
           image = image_of(image, symmetry, size)) {
        if (sketch.undecided[size.index(image)])
          sketch.decide(size.index(image), sketch.puzzle.white(spot));
        if (sketch.puzzle.white(image) != sketch.puzzle.white(spot)) return std::nullopt;
      }
    }
  return sketch;
}

Result<Brief> brief_for(const GenerateOptions& options) {
  const Size size = options.grid_size();
  Brief brief{.sketch = options.layout  ? sketch_of_layout(*options.layout)
                        : options.draft ? *options.draft
                                        : Sketch::blank(size),
              .max_run = options.max_run.value_or(longest_run),
              .max_sum = options.max_sum.value_or(highest_sum),
              .is_blank = !options.layout && !options.draft && !options.shape && !options.outline};
  while (least_sum(brief.max_run) > brief.max_sum) --brief.max_run;
  if (options.layout) return brief;
  brief.sketch.undecided.resize(size.cells());
  if (options.shape || options.outline) {
    const Puzzle outline =
        options.shape ? outline_of(*options.shape, size) : stretched(*options.outline, size);
    if (const auto cut = cut_to(outline, brief.sketch); !cut) return fail(cut.error());
  }
  if (brief.is_blank) {
    const Brief::Lengths from_two = (2U << brief.max_run) - (1U << 2);
    brief.lengths.assign(size.cells(), {from_two, from_two});
  } else {
    const auto drawn = brief.sketch.puzzle.white_cells().size();
    decide_the_obvious(brief.sketch);
    const auto dropped = drawn - brief.sketch.puzzle.white_cells().size();
    if (options.outline && 100 * dropped > most_percent_dropped * drawn)
      return fail(
          ErrorCode::impossible,
          fmt::format("The shape is too thin: {} of its {} cells have no room for a run of two "
                      "both ways. Draw it thicker, or give a larger size.",
                      dropped, drawn));
    for (int cell = 0; cell < size.cells(); ++cell)
      brief.lengths.push_back({lengths_after(size.spot(cell), across, brief),
                               lengths_after(size.spot(cell), down, brief)});
  }
  return choose_symmetries(options.symmetry, brief).transform([&] { return std::move(brief); });
}

}  // namespace addend::kakuro
