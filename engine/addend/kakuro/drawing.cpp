#include "addend/core/lists.hpp"
#include "addend/kakuro/back_end.hpp"
#include "addend/kakuro/outline.hpp"

namespace addend::kakuro {

using namespace draw;

namespace {

constexpr Colour shown_colour = 0x1a5fb4;

void add_blocks(Drawing& drawing, const Frame& frame, const Puzzle& puzzle, const Look& look) {
  const Colour ink = look.style == Style::black ? white : black;
  Patches blocks{block_colour(look.style)};
  Strokes slashes{ink, hairline(frame)};
  Strokes hatching{0x808080, hairline(frame)};
  Texts sums{{frame.side * sum_type, false, ink}, Anchor::middle};
  const Region drawn = drawn_cells(puzzle);
  for (int index = 0; index < frame.size.cells(); ++index) {
    const Cell cell = puzzle.cells[index];
    if (cell.white || !drawn.cells[index]) continue;
    if (look.style != Style::ink_saving) blocks.boxes.push_back(frame.box(index));
    if (look.sums && cell != Cell{}) {
      slashes.paths.push_back({frame.in(index, 0.01, 0.01), frame.in(index, 0.99, 0.99)});
      if (cell.across != 0)
        sums.texts.push_back({frame.in(index, 0.705, 0.38), std::to_string(cell.across)});
      if (cell.down != 0)
        sums.texts.push_back({frame.in(index, 0.295, 0.9), std::to_string(cell.down)});
    } else if (look.style == Style::ink_saving) {
      hatching.paths.push_back({frame.in(index, 0.01, 0.01), frame.in(index, 0.99, 0.99)});
      hatching.paths.push_back({frame.in(index, 0.99, 0.01), frame.in(index, 0.01, 0.99)});
    }
  }
  drawing.shapes.emplace_back(std::move(blocks));
  drawing.shapes.emplace_back(std::move(hatching));
  drawing.shapes.emplace_back(std::move(slashes));
  const Colour rules = look.style == Style::black ? 0x777777 : black;
  if (puzzle.outline)
    add_grid(drawing, frame, rules, drawn);
  else
    add_grid(drawing, frame, rules);
  drawing.shapes.emplace_back(std::move(sums));
}

}  // namespace

void add_game(Drawing& drawing, const Frame& frame, const Attempt& attempt, const Look& look) {
  add_blocks(drawing, frame, attempt.puzzle, look);
  const double size = frame.side * digit_type;
  Texts givens{{size, true}, Anchor::middle};
  Texts entries{{size}, Anchor::middle};
  Texts shown{{size, false, shown_colour}, Anchor::middle};
  Texts notes{{frame.side * 0.27, false, 0x555555}, Anchor::middle};
  const auto shown_cells = sorted_once(look.shown);
  for (const CellIndex cell : attempt.puzzle.white_cells()) {
    if (const Digit digit = attempt.digit(cell); digit != 0) {
      Texts& texts = attempt.puzzle.cells[cell].given != 0           ? givens
                     : std::ranges::binary_search(shown_cells, cell) ? shown
                                                                     : entries;
      texts.texts.push_back({digit_place(frame, cell), std::to_string(digit)});
      continue;
    }
    for (const Digit note : attempt.noted(cell)) {
      const Spot spot = Size{3, 3}.spot(note - 1);
      notes.texts.push_back(
          {frame.in(cell, 0.2 + (0.3 * spot.col), 0.3 + (0.3 * spot.row)), std::to_string(note)});
    }
  }
  for (Texts* texts : {&givens, &entries, &shown, &notes})
    drawing.shapes.emplace_back(std::move(*texts));
}

void add_step(Drawing& drawing, const Frame& frame, const Attempt& attempt, const ToldStep& told,
              const Look& look) {
  add_game(drawing, frame, after(attempt, told), look);
  Strokes runs{black, 4 * hairline(frame)};
  for (const Run& run : told.runs) {
    const Box clue = frame.box(run.clue());
    const Box last = frame.box(run.cell(run.length - 1));
    runs.paths.push_back(
        outline({clue.x, clue.y, last.right() - clue.x, last.bottom() - clue.y}, 0));
  }
  drawing.shapes.emplace_back(std::move(runs));
}

}  // namespace addend::kakuro
