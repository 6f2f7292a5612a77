#include <fmt/format.h>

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

std::string per_second(double rate) { return fmt::format("{:.{}f}/s", rate, rate < 100 ? 1 : 0); }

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

}  // namespace addend::bench
