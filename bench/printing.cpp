#include <fmt/format.h>

#include <filesystem>

#include "harness.hpp"

namespace addend::bench {

void bench_printing(const Harness& harness) {
  heading("Whole commands");
  const std::string file = std::filesystem::temp_directory_path() / ("addend-book-" + harness.seed);
  for (const int count : {1000, 10'000}) {
    const Finished done =
        run_command(fmt::format("sh -c '{0} generate kakuro --count {1} --seed {2} --json -j 1 | "
                                "{0} book - -o {3} -j 1 2>&1'",
                                harness.command, count, harness.seed, file));
    require(done.out.find(fmt::format("{} puzzles", count)) != std::string::npos,
            "the book's puzzles");
    row(fmt::format("Generate and typeset {} medium 12x12", count),
        fmt::format("{:.2f} s, {:.0f} MB of memory, {:.1f} MB of file", done.seconds,
                    done.megabytes, static_cast<double>(std::filesystem::file_size(file)) / 1e6));
  }
  std::filesystem::remove(file);
  constexpr int starts = 50;
  const double seconds = best_seconds([&] {
    run_command(fmt::format("sh -c 'for n in $(seq {}); do {} solve examples/puzzle.txt; done'",
                            starts, harness.command));
  });
  row("Solve one small puzzle, from start to exit", millis(seconds / starts));
}

}  // namespace addend::bench
