#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace addend {

enum class Game : std::uint8_t { kakuro, trails };
inline constexpr std::array games{Game::kakuro, Game::trails};

constexpr std::string_view name(Game game) { return game == Game::kakuro ? "kakuro" : "trails"; }
constexpr std::string_view title_of(Game game) {
  return game == Game::kakuro ? "Kakuro" : "Trails";
}

// Which game a grid of digits is read as. With none chosen, it is the one that the grid is valid
// for.
struct GameChoice {
  std::optional<Game> game;
  // Otherwise `game` only decides for a grid that is valid for both.
  bool insisted = true;

  [[nodiscard]] bool insists_on(Game one) const { return insisted && game == one; }
};

}  // namespace addend
