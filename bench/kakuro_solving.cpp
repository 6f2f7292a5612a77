#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <fstream>

#include "harness.hpp"
#include "support/brute_force.hpp"
#include "support/samples.hpp"

namespace addend::bench {
namespace {

using namespace kakuro;

double solve_all(const std::vector<Puzzle>& puzzles, Status expected) {
  Solver solver;
  const double seconds = best_seconds(
      [&] {
        for (const Puzzle& puzzle : puzzles)
          require(solver.solve(puzzle).status == expected, "a status");
      },
      21);
  for (const Puzzle& puzzle : puzzles) {
    const auto [status, answer, other, count, exact, work] = solver.solve(puzzle);
    require(status == expected && test::is_answer(puzzle, answer), "an answer");
    require(status == Status::unique || (other != answer && test::is_answer(puzzle, other)),
            "a second answer");
  }
  return seconds;
}

std::vector<Puzzle> loose_grids(const Harness& harness, int count, int side) {
  Random random(harness.seed, side);
  std::vector<Puzzle> grids(count);
  for (Puzzle& grid : grids) grid = test::random_puzzle({side, side}, 80, random);
  return grids;
}

void compare_on_loose(const Harness& harness, std::string_view title,
                      const std::vector<Puzzle>& grids, double target) {
  int undecided = 0;
  const double peer = seconds_for([&] {
    for (const Puzzle& grid : grids) {
      const Status status = harness.gecode.solve(grid, true).status;
      require(status == Status::unknown || status == Status::multiple, "Gecode's status");
      undecided += status == Status::unknown ? 1 : 0;
    }
  });
  const double ours = solve_all(grids, Status::multiple);
  row(fmt::format("{} {}", grids.size(), title), millis(ours),
      fmt::format("Gecode {}, {} undecided", millis(peer), undecided), peer / ours, target);
}

void solve_long_batch(const Harness& harness) {
  const std::string file =
      std::filesystem::temp_directory_path() / ("addend-batch-" + harness.seed);
  const std::string made =
      run_command(fmt::format("{} generate kakuro --level any --seed {} --count 10000 --json",
                              harness.command, harness.seed))
          .out;
  for (int copy = 0; copy < 10; ++copy) std::ofstream(file, std::ios::app) << made;
  const Finished solved =
      run_command(fmt::format("{} solve {} --json --jobs 1", harness.command, file));
  std::filesystem::remove(file);
  require(std::ranges::count(solved.out, '\n') == 100'000, "the batch's length");
  row("100,000 12x12 puzzles, whole command",
      fmt::format("{:.2f} s, {:.0f} MB", solved.seconds, solved.megabytes));
}

}  // namespace

void bench_kakuro_solving(const Harness& harness) {
  heading("Solve and prove");
  const double ours = solve_all(harness.puzzles, Status::unique);
  row(fmt::format("{} {} puzzles", harness.puzzles.size(),
                  harness.has_corpus ? "published" : "generated"),
      millis(ours), "Gecode " + millis(harness.gecode_seconds), harness.gecode_seconds / ours, 10);
  if (harness.has_corpus)
    compare_on_loose(harness, "loose drafts, 10x10 to 20x32",
                     kakuro_in(test::corpus_file("kakuro-loose.jsonl")), 15);
  compare_on_loose(harness, "new loose grids, 20x20", loose_grids(harness, 30, 20), 0);
  solve_long_batch(harness);
}

}  // namespace addend::bench
