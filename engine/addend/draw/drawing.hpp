#pragma once

// Shapes and text, in points from the top left. SVG, PNG and PDF all show the same one.

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

namespace addend::draw {

using Colour = std::uint32_t;  // 0xRRGGBB, always opaque.
inline constexpr Colour black = 0x000000;
inline constexpr Colour white = 0xffffff;

struct Point {
  double x = 0;
  double y = 0;
};

struct Box {
  double x = 0;
  double y = 0;
  double width = 0;
  double height = 0;

  [[nodiscard]] constexpr double right() const { return x + width; }
  [[nodiscard]] constexpr double bottom() const { return y + height; }
  [[nodiscard]] constexpr double middle() const { return x + (width / 2); }
};

// Each kind of shape holds all that look alike, which keeps files small and quick to write.
struct Patches {
  Colour colour = black;
  std::vector<Box> boxes;
};

struct Strokes {
  Colour colour = black;
  double width = 1;
  bool round = false;
  std::vector<std::vector<Point>> paths;
};

struct Type {
  double size = 10;
  bool bold = false;
  Colour colour = black;
};

enum class Anchor : std::uint8_t { start, middle, end };

struct Texts {
  struct Text {
    Point at;  // On the baseline.
    std::string text;
  };

  Type type;
  Anchor anchor = Anchor::start;
  std::vector<Text> texts;
};

struct Drawing {
  double width = 0;
  double height = 0;
  std::vector<std::variant<Patches, Strokes, Texts>> shapes;  // From the back to the front.

  void write(std::string text, Point at, Type type, Anchor anchor = Anchor::start) {
    shapes.emplace_back(Texts{type, anchor, {{at, std::move(text)}}});
  }
  void rule(Point from, Point to, double thickness = 0.5, Colour colour = black) {
    shapes.emplace_back(Strokes{colour, thickness, false, {{from, to}}});
  }
};

}  // namespace addend::draw
