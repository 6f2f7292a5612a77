#pragma once

#include "addend/core/twins.hpp"
#include "addend/kakuro/generate/generator.hpp"

namespace addend::kakuro {

// Whether chance alone could make twins of two such puzzles.
bool is_small(const GenerateOptions& options);

// A series of small puzzles remembers them all, so it has a last index.
Result<void> check_small_index(std::uint64_t index);

// The puzzle's own random numbers. Every option that shapes it counts, or two requests would share
// a layout and most digits. Each `redraw` is another stream.
Random stream_of(const GenerateOptions& options, int redraw = 0);

// Keeps the small puzzles of one seed different. The first draws can be made on any thread and in
// any order; only this needs them in turn.
class Series {
 public:
  // Gives `drawn`, or else the first redraw that is no twin of an earlier puzzle.
  Result<Generated> keep_new(Result<Generated> drawn, const GenerateOptions& options,
                             Generator& generator);

  // Whether no new puzzle could be found. Every later one then fails too.
  [[nodiscard]] bool ended() const { return end_.has_value(); }

 private:
  Twins made_;
  std::optional<Error> end_;
};

}  // namespace addend::kakuro
