#pragma once

#include <utility>

#include "addend/core/error.hpp"
#include "addend/core/twins.hpp"

namespace addend {

// A series of small puzzles remembers them all, so it has a last index.
Result<void> check_small_index(std::uint64_t index);
Error end_of_series(std::uint64_t length);

// Keeps the puzzles of one seed free of twins. A game gives its `Maker` a `draw(options, random)`,
// and has these functions:
//
//   is_small(options)           whether chance alone could make twins of two such puzzles
//   stream_of(options, redraw)  the puzzle's own random numbers
//   likeness_of(answered)
template <class Maker, class Options, class Generated, class Attempt>
class Series {
 public:
  using Made = Result<Generated>;

  // This much of a puzzle can be done on any thread and in any order.
  static Made first_draw(const Options& options, Maker& maker) {
    return maker.draw(options, stream_of(options, 0));
  }

  // From now on, that puzzle and its twins are redrawn too.
  void exclude(const Attempt& answered) { excluded_.add(likeness_of(answered)); }
  [[nodiscard]] bool excludes_any() const { return !excluded_.empty(); }

  // Gives `drawn`, or else the first redraw that is no twin. Call it for each index in turn.
  Made keep_new(Made drawn, const Options& options, Maker& maker) {
    for (int redraw = 1; !end_; ++redraw) {
      if (!drawn || admit(*drawn, options)) return drawn;
      if (redraw > most_redraws)
        end_ = end_of_series(options.index);
      else
        drawn = maker.draw(options, stream_of(options, redraw));
    }
    return fail(*end_);
  }

  // Any one puzzle. A small one needs those before it, unless they were the last ones asked for.
  Made at(const Options& options, Maker& maker) {
    if (!is_small(options)) return first_draw(options, maker);
    const auto sound =
        check_options(options).and_then([&] { return check_small_index(options.index); });
    if (!sound) return fail(sound.error());
    if (!leads_to(options)) {
      *this = {};
      coming_ = options;
      coming_->index = 0;
    }
    while (true) {
      Made made = keep_new(first_draw(*coming_, maker), *coming_, maker);
      if (coming_->index++ == options.index || ended()) return made;
    }
  }

  // Whether no new puzzle could be found. Every later one then fails too.
  [[nodiscard]] bool ended() const { return end_.has_value(); }

 private:
  // By then nearly every draw is a twin, and the few puzzles that are left would take minutes.
  static constexpr int most_redraws = 200;

  bool admit(const Generated& drawn, const Options& options) {
    if (!is_small(options) && !excludes_any()) return true;
    const auto& [puzzle, answer, grade] = drawn;
    const Attempt answered{puzzle, answer};
    return !excluded_.find(likeness_of(answered)) &&
           (!is_small(options) || !made_.add_if_new(likeness_of(answered)));
  }

  [[nodiscard]] bool leads_to(Options options) const {
    return coming_ && std::exchange(options.index, coming_->index) >= coming_->index &&
           options == *coming_;
  }

  Twins made_;
  Twins excluded_;
  std::optional<Error> end_;
  std::optional<Options> coming_;
};

}  // namespace addend
