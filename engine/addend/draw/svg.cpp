#include "addend/draw/svg.hpp"

#include <fmt/format.h>

#include <array>

#include "addend/draw/font.hpp"

namespace addend::draw {
namespace {

// To a hundredth of a point. It must not be negative.
std::string number(double value) {
  const auto hundredths =
      static_cast<unsigned>((value * 100) + 0.5);  // NOLINT(bugprone-incorrect-roundings)
  std::string text = std::to_string(hundredths / 100);
  if (hundredths % 100 != 0)
    text += {'.', static_cast<char>('0' + (hundredths / 10 % 10)),
             static_cast<char>('0' + (hundredths % 10))};
  return text;
}

std::string escaped(std::string_view text) {
  std::string safe;
  for (const char letter : text) {
    switch (letter) {
      case '&': safe += "&amp;"; break;
      case '<': safe += "&lt;"; break;
      case '>': safe += "&gt;"; break;
      default: safe += letter;
    }
  }
  return safe;
}

void add_shape(const Patches& patches, std::string& svg) {
  if (patches.boxes.empty()) return;
  svg += fmt::format(R"(<path fill="#{:06x}" d=")", patches.colour);
  for (const Box& box : patches.boxes)
    svg += fmt::format("M{0} {1}H{2}V{3}H{0}z", number(box.x), number(box.y), number(box.right()),
                       number(box.bottom()));
  svg += "\"/>\n";
}

void add_shape(const Strokes& strokes, std::string& svg) {
  if (strokes.paths.empty()) return;
  svg += fmt::format(R"(<path fill="none" stroke="#{:06x}" stroke-width="{}" {}d=")",
                     strokes.colour, number(strokes.width),
                     strokes.round ? R"(stroke-linecap="round" stroke-linejoin="round" )" : "");
  for (const auto& path : strokes.paths)
    for (const Point& point : path)
      svg.append(1, &point == path.data() ? 'M' : 'L')
          .append(number(point.x))
          .append(1, ' ')
          .append(number(point.y));
  svg += "\"/>\n";
}

void add_shape(const Texts& texts, std::string& svg) {
  if (texts.texts.empty()) return;
  svg += fmt::format(R"(<g fill="#{:06x}" font-size="{}" text-anchor="{}"{}>)", texts.type.colour,
                     number(texts.type.size),
                     std::array{"start", "middle", "end"}[static_cast<int>(texts.anchor)],
                     texts.type.bold ? R"( font-weight="bold")" : "");
  for (const auto& [at, text] : texts.texts)
    svg +=
        fmt::format(R"(<text x="{}" y="{}">{}</text>)", number(at.x), number(at.y), escaped(text));
  svg += "</g>\n";
}

}  // namespace

std::string write_svg(const Drawing& drawing) {
  // Verdana has nearly the same widths, and most systems that lack one font have the other.
  std::string svg = fmt::format(
      R"(<svg xmlns="http://www.w3.org/2000/svg" width="{0}pt" height="{1}pt" viewBox="0 0 {0} {1}" font-family="{2}, Verdana, sans-serif">)"
      "\n",
      number(drawing.width), number(drawing.height), font_family);
  add_shape(Patches{white, {{0, 0, drawing.width, drawing.height}}}, svg);
  for (const auto& shape : drawing.shapes)
    std::visit([&](const auto& one) { add_shape(one, svg); }, shape);
  return svg + "</svg>\n";
}

}  // namespace addend::draw
