#include <fmt/format.h>

#include "addend/kakuro/reason/grade.hpp"
#include "harness.hpp"

namespace addend::bench {
namespace {

// Puzzles a second from the whole command on one thread. Gecode checks every one afterwards.
double rate_of(const Harness& harness, std::string_view options, int count) {
  const Finished made =
      run_command(fmt::format("{} generate kakuro {} --count {} --seed {} --jobs 1 --json",
                              harness.command, options, count, harness.seed));
  const auto puzzles = kakuro_in(made.out);
  require(std::ssize(puzzles) == count, "the number of puzzles");
  for (const auto& puzzle : puzzles)
    require(harness.gecode.solve(puzzle, false).status == Status::unique, "one answer");
  return count / made.seconds;
}

void fill_published_layouts(const Harness& harness) {
  struct Case {
    const char* size;
    int count;
    double peer_rate;
    double target;
  };
  for (const Case one : {Case{"10x10", 14'000, 480, 15},
                         {"12x12", 4950, 180, 15},
                         {"16x16", 1900, 33, 30},
                         {"20x32", 500, 3.8, 50}}) {
    const double rate = rate_of(
        harness, fmt::format("--level any --layout \"$ADDEND_CORPUS/layouts-{}.jsonl\"", one.size),
        one.count);
    const double peer = harness.scaled(one.peer_rate);
    row(fmt::format("Published {} layouts", one.size), per_second(rate),
        "penciloid2 " + per_second(peer), rate / peer, one.target);
  }
}

}  // namespace

void bench_kakuro_generating(const Harness& harness) {
  heading("Generate, no set level");
  if (harness.has_corpus) fill_published_layouts(harness);
  for (const int side : {20, 100}) {
    const double rate =
        rate_of(harness, fmt::format("--level any --size {0}x{0}", side), 500'000 / side / side);
    row(fmt::format("Own {0}x{0} layouts", side),
        fmt::format("{}, {:.2f} µs a cell", per_second(rate), 1e6 / rate / side / side));
  }
}

void bench_kakuro_levels(const Harness& harness) {
  heading("Generate to a level, and grade");
  // The peer makes about 10 a second at 12x12 on its lower levels, 3.5 on its top one, and 1.8 at
  // 20x20.
  for (const int side : {12, 20})
    for (const Level level : levels) {
      const bool high = level >= Level::expert;
      const int count = (level == Level::master ? 40'000 : 120'000) / side / side;
      const double rate =
          rate_of(harness, fmt::format("--level {0} --size {1}x{1}", name(level), side), count);
      const std::string work = fmt::format("{0}x{0} {1}", side, name(level));
      const double peer = harness.scaled(side == 20 ? 1.8 : high ? 3.5 : 360.0 / 35);
      if (!harness.has_corpus)
        row(work, per_second(rate));
      else
        row(work, per_second(rate), "THRD-GH " + per_second(peer), rate / peer,
            side == 20 ? high ? 10 : 30
            : high     ? 20
                       : 35);
    }
  const double grading = best_seconds([&] {
    for (const auto& puzzle : harness.puzzles)
      require(kakuro::grade(puzzle).value().level < Level::beyond, "a grade");
  });
  row(fmt::format("Grade {} puzzles", harness.puzzles.size()), millis(grading),
      "Gecode only solving, " + millis(harness.gecode_seconds), harness.gecode_seconds / grading,
      0.2);
}

}  // namespace addend::bench
