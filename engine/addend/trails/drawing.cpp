#include "addend/trails/back_end.hpp"

namespace addend::trails {

using namespace draw;

void add_game(Drawing& drawing, const Frame& frame, const Attempt& attempt, const Look& look) {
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
  for (const Line& line : attempt.lines) {
    auto& path = bands.paths.emplace_back(1, frame.in(line.front(), 0.5, 0.5));
    for (const CellIndex cell : line) path.push_back(frame.in(cell, 0.5, 0.5));
  }
  drawing.shapes.emplace_back(bands);
  bands.colour = look.coloured ? 0xbcd9fb : look.style == Style::ink_saving ? white : 0xe4e4e4;
  bands.width -= 3 * hairline(frame);
  drawing.shapes.emplace_back(std::move(bands));
  drawing.shapes.emplace_back(std::move(digits));
}

}  // namespace addend::trails
