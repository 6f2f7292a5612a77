#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "addend/core/random.hpp"
#include "addend/core/series.hpp"
#include "addend/trails/reason/grade.hpp"

namespace addend::trails {

inline constexpr int least_side_made = 4;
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
  std::optional<Work> budget;

  bool operator==(const GenerateOptions&) const = default;
};

struct Generated {
  Board board;
  std::vector<Line> answer;
  std::optional<Grade> grade;  // If a level was asked for.
};

// Why `generate` would refuse these options, without starting on them.
Result<void> check_options(const GenerateOptions& options);

// For a Series.
bool is_small(const GenerateOptions& options);
Random stream_of(const GenerateOptions& options, int redraw);
Twins::Likeness likeness_of(const Attempt& answered);

// Makes boards that are proved to have one answer, as Kakuro's does. One thread at a time.
class Generator {
 public:
  using Series = addend::Series<Generator, GenerateOptions, Generated, Attempt>;

  Result<Generated> generate(const GenerateOptions& options) { return series_.at(options, *this); }
  // One board from those random numbers, whatever the seed and the index.
  static Result<Generated> draw(const GenerateOptions& options, Random random);

 private:
  Series series_;
};

// It depends only on the options.
inline Result<Generated> generate(const GenerateOptions& options) {
  return Generator().generate(options);
}

}  // namespace addend::trails
