#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace addend {

// The hardest kind of reasoning that a puzzle needs. `beyond`: more than any that the engine has.
enum class Level : std::uint8_t { easy, medium, hard, expert, master, beyond };

inline constexpr std::array levels{Level::easy, Level::medium, Level::hard, Level::expert,
                                   Level::master};

constexpr std::string_view name(Level level) {
  return std::array{
      "easy", "medium", "hard", "expert", "master", "beyond"}[static_cast<int>(level)];
}

struct TechniqueFacts {
  std::string_view name;
  Level level;
  int effort;  // For the score.
};

// Each level has a hundred points to itself, and `effort` places a puzzle among them: `typical`
// effort lands in the middle. In tenths of a point.
constexpr int score_in_tenths(Level level, std::int64_t effort, std::int64_t typical) {
  return (1000 * static_cast<int>(level)) + static_cast<int>(999 * effort / (effort + typical));
}

// For a puzzle that was published at `level`. Its score keeps its place among the hundred.
constexpr auto at_level(auto grade, Level level) {
  grade.level = level;
  grade.score = (1000 * static_cast<int>(level)) + (grade.score % 1000);
  return grade;
}

}  // namespace addend
