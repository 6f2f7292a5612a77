#include "addend/draw/puzzle.hpp"

#include <algorithm>

#include "addend/core/lists.hpp"
#include "addend/draw/font.hpp"

namespace addend::draw {
namespace {

constexpr Colour shown_colour = 0x1a5fb4;
constexpr Colour marked_colour = 0xb3172b;

Colour block_colour(Style style) {
  return style == Style::black ? black : style == Style::grey ? 0xd0d0d0 : white;
}

// Printers want at least half a point.
double hairline(const Frame& frame) { return std::max(0.5, frame.side / 50); }

std::vector<Point> outline(Box box, double inset) {
  const auto [left, top, right, bottom] =
      std::array{box.x + inset, box.y + inset, box.right() - inset, box.bottom() - inset};
  // Starting within a side leaves every corner joined.
  return {{box.middle(), top}, {right, top}, {right, bottom},
          {left, bottom},      {left, top},  {box.middle() + inset, top}};
}

void add_grid(Drawing& drawing, const Frame& frame, Colour colour) {
  const Box whole = frame.whole();
  Strokes lines{colour, hairline(frame)};
  for (int row = 1; row < frame.size.rows; ++row)
    lines.paths.push_back(
        {{whole.x, whole.y + (row * frame.side)}, {whole.right(), whole.y + (row * frame.side)}});
  for (int col = 1; col < frame.size.cols; ++col)
    lines.paths.push_back(
        {{whole.x + (col * frame.side), whole.y}, {whole.x + (col * frame.side), whole.bottom()}});
  drawing.shapes.emplace_back(std::move(lines));
  drawing.shapes.emplace_back(
      Strokes{black, 2 * hairline(frame), false, {outline(whole, hairline(frame))}});
}

Point digit_place(const Frame& frame, int cell) {
  return frame.in(cell, 0.5, 0.5 + (digit_type * digit_height / 2));
}

void add_blocks(Drawing& drawing, const Frame& frame, const kakuro::Puzzle& puzzle,
                const Look& look) {
  const Colour ink = look.style == Style::black ? white : black;
  Patches blocks{block_colour(look.style)};
  Strokes slashes{ink, hairline(frame)};
  Strokes hatching{0x808080, hairline(frame)};
  Texts sums{{frame.side * sum_type, false, ink}, Anchor::middle};
  for (int index = 0; index < frame.size.cells(); ++index) {
    const kakuro::Cell cell = puzzle.cells[index];
    if (cell.white) continue;
    if (look.style != Style::ink_saving) blocks.boxes.push_back(frame.box(index));
    if (look.sums && cell != kakuro::Cell{}) {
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
  add_grid(drawing, frame, look.style == Style::black ? 0x777777 : black);
  drawing.shapes.emplace_back(std::move(sums));
}

void add_game(Drawing& drawing, const Frame& frame, const kakuro::Attempt& attempt,
              const Look& look) {
  add_blocks(drawing, frame, attempt.puzzle, look);
  const double size = frame.side * digit_type;
  Texts givens{{size, true}, Anchor::middle};
  Texts entries{{size}, Anchor::middle};
  Texts shown{{size, false, shown_colour}, Anchor::middle};
  Texts notes{{frame.side * 0.27, false, 0x555555}, Anchor::middle};
  const auto shown_cells = sorted_once(look.shown);
  for (const CellIndex cell : attempt.puzzle.white_cells()) {
    if (const kakuro::Digit digit = attempt.digit(cell); digit != 0) {
      Texts& texts = attempt.puzzle.cells[cell].given != 0           ? givens
                     : std::ranges::binary_search(shown_cells, cell) ? shown
                                                                     : entries;
      texts.texts.push_back({digit_place(frame, cell), std::to_string(digit)});
      continue;
    }
    for (const kakuro::Digit note : attempt.noted(cell)) {
      const Spot spot = Size{3, 3}.spot(note - 1);
      notes.texts.push_back(
          {frame.in(cell, 0.2 + (0.3 * spot.col), 0.3 + (0.3 * spot.row)), std::to_string(note)});
    }
  }
  for (Texts* texts : {&givens, &entries, &shown, &notes})
    drawing.shapes.emplace_back(std::move(*texts));
}

void add_game(Drawing& drawing, const Frame& frame, const trails::Attempt& attempt,
              const Look& look) {
  Patches holes{look.style == Style::black ? black : block_colour(Style::grey)};
  Texts digits{{frame.side * digit_type}, Anchor::middle};
  for (int cell = 0; cell < frame.size.cells(); ++cell) {
    if (const int digit = attempt.board.digits[cell]; digit != 0)
      digits.texts.push_back({digit_place(frame, cell), std::to_string(digit)});
    else
      holes.boxes.push_back(frame.box(cell));
  }
  drawing.shapes.emplace_back(std::move(holes));
  add_grid(drawing, frame, attempt.lines.empty() ? 0x909090 : white);

  // An outlined band stays clear in any ink.
  Strokes bands{black, frame.side * 0.84, true};
  for (const trails::Line& line : attempt.lines) {
    auto& path = bands.paths.emplace_back(1, frame.in(line.front(), 0.5, 0.5));
    for (const CellIndex cell : line) path.push_back(frame.in(cell, 0.5, 0.5));
  }
  drawing.shapes.emplace_back(bands);
  bands.colour = look.coloured ? 0xbcd9fb : look.style == Style::ink_saving ? white : 0xe4e4e4;
  bands.width -= 3 * hairline(frame);
  drawing.shapes.emplace_back(std::move(bands));
  drawing.shapes.emplace_back(std::move(digits));
}

}  // namespace

void add_puzzle(Drawing& drawing, const Frame& frame, const AnyAttempt& attempt, const Look& look) {
  std::visit([&](const auto& one) { add_game(drawing, frame, one, look); }, attempt);
  Strokes marks{look.coloured ? marked_colour : black, 3 * hairline(frame)};
  for (const CellIndex cell : look.marked)
    marks.paths.push_back(outline(frame.box(cell), marks.width / 2));
  drawing.shapes.emplace_back(std::move(marks));
}

Drawing picture(const AnyAttempt& attempt, const Look& look, std::string_view title, double side) {
  const Size size = size_of(attempt);
  const double margin = side / 4;
  const Type type{side / 2, true};
  Drawing drawing{(size.cols * side) + (2 * margin), margin};
  for (std::string& line :
       title.empty() ? std::vector<std::string>() : wrap(title, type, size.cols * side)) {
    drawing.write(std::move(line), {margin, drawing.height + type.size}, type);
    drawing.height += type.size * 1.5;
  }
  add_puzzle(drawing, {{margin, drawing.height}, side, size}, attempt, look);
  drawing.height += (size.rows * side) + margin;
  return drawing;
}

}  // namespace addend::draw
