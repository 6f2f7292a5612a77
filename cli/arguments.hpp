#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "addend/operations/combos.hpp"
#include "addend/operations/files.hpp"
#include "output.hpp"

namespace addend::cli {

enum class Picture : std::uint8_t { svg, png, pdf };
inline constexpr std::array pictures{Picture::svg, Picture::png, Picture::pdf};

constexpr std::string_view name(Picture picture) {
  return std::array{"svg", "png", "pdf"}[static_cast<int>(picture)];
}

// What was typed. Each command reads the fields that it declares.
struct Arguments {
  std::vector<std::string> inputs;
  bool json = false;
  unsigned jobs = 0;
  std::optional<Work> budget;

  trails::Rules rules;

  std::optional<Game> game;
  std::optional<std::string> date;
  std::optional<std::string> at;

  bool count_answers = false;
  std::uint64_t limit = 1'000'000;
  bool timing = false;
  bool all_steps = false;

  std::vector<Size> sizes;
  std::vector<std::optional<Level>> levels;
  std::optional<std::string> seed;
  std::uint64_t count = 1;
  std::uint64_t start = 0;
  std::vector<std::string> excluded;
  std::optional<std::string> layout;
  std::optional<std::string> shape;
  std::optional<std::string> draft;
  kakuro::GenerateOptions kakuro_options;  // Only the game's own options.

  operations::Combos combos;

  Format format = Format::json;
  std::string site;

  std::string output;
  std::optional<Picture> picture;
  operations::Render render;
  std::optional<int> width;  // Of a picture, in pixels.
  std::optional<int> dpi;
  std::optional<std::string> rules_file;
  operations::BookOrder book;

  int port = 4518;

  [[nodiscard]] Work work() const { return budget.value_or(default_budget); }
};

Exit run_command_line(int argc, char** argv);

Exit solve(const Arguments& arguments);
Exit hint(const Arguments& arguments);
Exit explain(const Arguments& arguments);
Exit grade(const Arguments& arguments);
Exit offers(const Arguments& arguments);
Exit generate_kakuro(const Arguments& arguments);
Exit generate_trails(const Arguments& arguments);
Exit daily(const Arguments& arguments);
Exit check(const Arguments& arguments);
Exit combos(const Arguments& arguments);
Exit convert(const Arguments& typed);
Exit render(const Arguments& arguments);
Exit book(const Arguments& arguments);
Exit play(const Arguments& arguments);

}  // namespace addend::cli
