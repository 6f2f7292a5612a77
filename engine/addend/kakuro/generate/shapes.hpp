#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "addend/kakuro/puzzle.hpp"

namespace addend::kakuro {

enum class Shape : std::uint8_t { round, diamond, heart, ring };
inline constexpr std::array shapes{Shape::round, Shape::diamond, Shape::heart, Shape::ring};

constexpr std::string_view name(Shape shape) {
  return std::array{"round", "diamond", "heart", "ring"}[static_cast<int>(shape)];
}

// Any smaller, and it would not be recognised, or would have no room for every level.
constexpr int smallest_side(Shape shape) { return shape == Shape::ring ? 13 : 11; }

inline constexpr Size usual_size_of_a_shape{13, 13};

// A grid whose white cells are those inside the shape.
Puzzle outline_of(Shape shape, Size size);

// The inner cells of an outline, stretched to another size.
Puzzle stretched(const Puzzle& outline, Size size);

}  // namespace addend::kakuro
