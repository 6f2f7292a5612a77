#include "addend/games/picture.hpp"

#include "addend/draw/font.hpp"

namespace addend::draw {

void add_puzzle(Drawing& drawing, const Frame& frame, const AnyAttempt& attempt, const Look& look) {
  std::visit([&](const auto& one) { add_game(drawing, frame, one, look); }, attempt);
  constexpr Colour marked_colour = 0xb3172b;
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
