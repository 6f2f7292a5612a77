#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "addend/core/random.hpp"
#include "addend/trails/reason/grade.hpp"

namespace addend::trails {

inline constexpr int least_side_made = 5;
inline constexpr int most_side_made = 10;

struct Targets {
  int lowest;
  int highest;
};

// The targets on offer for a size, a level and a shortest line; nothing if there are none.
std::optional<Targets> offered_targets(Size size, std::optional<Level> level, int min_length = 3);

struct GenerateOptions {
  Size size{7, 7};
  Rules rules;
  std::optional<Level> level = Level::medium;  // Nothing for one answer at no set level.
  std::string seed;
  std::uint64_t index = 0;  // Which board of the seed's series.
  Work budget = default_budget;
};

struct Generated {
  Board board;
  std::vector<Line> answer;
  std::optional<Grade> grade;  // If a level was asked for.
};

// Why `generate` would refuse these options, without starting on them.
Result<void> check_options(const GenerateOptions& options);

// A board that is proved to have one answer. It depends only on the options.
Result<Generated> generate(const GenerateOptions& options);
// One from those random numbers, whatever the seed and the index.
Result<Generated> draw(const GenerateOptions& options, Random random);

}  // namespace addend::trails
