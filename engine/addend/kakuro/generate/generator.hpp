#pragma once

#include <memory>

#include "addend/core/error.hpp"
#include "addend/core/random.hpp"
#include "addend/core/series.hpp"
#include "addend/kakuro/attempt.hpp"
#include "addend/kakuro/generate/options.hpp"
#include "addend/kakuro/reason/grade.hpp"

namespace addend::kakuro {

struct Generated {
  Puzzle puzzle;
  Fill answer;
  std::optional<Grade> grade;  // Of the puzzle as it is, givens and all, if a level was asked for.
};

// A level is offered wherever both sides are at least this.
int smallest_side(Level level);
// The smaller sizes at which it is offered too.
std::span<const Size> other_sizes(Level level);

// Why `generate` would refuse these options, without starting on them.
Result<void> check_options(const GenerateOptions& options);

// For a Series.
bool is_small(const GenerateOptions& options);
Random stream_of(const GenerateOptions& options, int redraw);
Twins::Likeness likeness_of(const Attempt& answered);

// Makes puzzles that are proved to have one answer. A result depends only on the options. Keeps its
// memory between puzzles, so reuse one for a batch. One thread at a time.
class Generator {
 public:
  using Series = addend::Series<Generator, GenerateOptions, Generated, Attempt>;

  Generator();
  Generator(Generator&&) noexcept;
  Generator& operator=(Generator&&) noexcept;
  ~Generator();

  // A small puzzle differs from all before it in its series, so those are made first, unless this
  // generator has just made them.
  Result<Generated> generate(const GenerateOptions& options);
  // One puzzle from those random numbers, whatever the seed and the index.
  Result<Generated> draw(const GenerateOptions& options, Random random);

 private:
  class Workings;
  std::unique_ptr<Workings> workings_;
  Series series_;
};

inline Result<Generated> generate(const GenerateOptions& options) {
  return Generator().generate(options);
}

}  // namespace addend::kakuro
