#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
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

// The level of puzzle `index` in a batch of `count` that goes through the `ramp` in equal parts.
constexpr std::optional<Level> level_on(std::span<const std::optional<Level>> ramp,
                                        std::uint64_t index, std::uint64_t count) {
  return ramp[index * ramp.size() / count];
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

}  // namespace addend
