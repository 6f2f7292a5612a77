#include "harness.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <filesystem>
#include <fstream>
#include <sstream>

#include "addend/formats/reader.hpp"

namespace addend::bench {
namespace {

std::string take_file(const std::string& path) {
  std::ostringstream text;
  text << std::ifstream(path).rdbuf();
  std::filesystem::remove(path);
  return text.str();
}

}  // namespace

double seconds_for(const std::function<void()>& work) {
  const auto start = std::chrono::steady_clock::now();
  work();
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

double best_seconds(const std::function<void()>& work, int passes,
                    const std::function<void()>& prepare) {
  double best = std::numeric_limits<double>::infinity();
  for (int pass = 0; pass < passes; ++pass) {
    if (prepare) prepare();
    best = std::min(best, seconds_for(work));
  }
  return best;
}

Finished run_command(const std::string& line) {
  const std::string scratch =
      std::filesystem::temp_directory_path() / fmt::format("addend-bench-{}", getpid());
  const std::string timed =
      fmt::format("/usr/bin/time -f %M -o {0}.peak {1} > {0}.out", scratch, line);
  const double seconds = seconds_for([&] { require(std::system(timed.c_str()) == 0, line); });
  return {seconds, std::stod(take_file(scratch + ".peak")) / 1024, take_file(scratch + ".out")};
}

void require(bool holds, std::string_view what) {
  if (!holds) throw std::runtime_error(fmt::format("wrong result: {}", what));
}

std::string millis(double seconds) { return fmt::format("{:.1f} ms", seconds * 1000); }

std::string per_second(double rate) { return fmt::format("{:.{}f}/s", rate, rate < 100 ? 1 : 0); }

void heading(std::string_view title) {
  fmt::print("\n| {} | Addend | Peer | Ratio | Target |\n| --- | --- | --- | --- | --- |\n", title);
}

void row(std::string_view work, std::string_view ours, std::string_view peer, double ratio,
         double target) {
  fmt::print("| {} | {} | {} | {} | {} |\n", work, ours, peer,
             ratio > 0 ? fmt::format("{:.1f}x", ratio) : "",
             target > 0 ? fmt::format("{}x{}", target, ratio < target ? " (missed)" : "") : "");
  std::fflush(stdout);
}

std::vector<kakuro::Puzzle> kakuro_in(std::string_view text) {
  std::vector<kakuro::Puzzle> puzzles;
  for (Entry& entry : read_puzzles(text))
    puzzles.push_back(std::get<kakuro::Attempt>(entry.content.value()).puzzle);
  return puzzles;
}

}  // namespace addend::bench
