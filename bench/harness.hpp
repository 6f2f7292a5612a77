#pragma once

#include <functional>
#include <string>
#include <vector>

#include "addend/kakuro/puzzle.hpp"
#include "gecode_peer.hpp"

namespace addend::bench {

// What every part of the benchmark needs.
struct Harness {
  std::string command;  // The path of `addend`.
  std::string seed;     // New for each run, so that nothing is tuned to it.
  GecodePeer gecode;
  std::vector<kakuro::Puzzle> puzzles;  // The published ones with one answer, or stand-ins.
  bool has_corpus = false;
  double gecode_seconds = 0;  // For all of `puzzles`.

  // A peer's rate, measured where Gecode took 118 ms for the published puzzles, as it would be
  // here.
  [[nodiscard]] double scaled(double peer_rate) const { return peer_rate * 0.118 / gecode_seconds; }
};

double seconds_for(const std::function<void()>& work);
// The least of several passes, since a busy machine only ever adds time. `prepare` is not timed.
double best_seconds(const std::function<void()>& work, int passes = 7,
                    const std::function<void()>& prepare = {});

struct Finished {
  double seconds;
  double megabytes;  // At the peak.
  std::string out;
};

// Runs a shell command, which must succeed.
Finished run_command(const std::string& line);

// Ends the benchmark if a result is wrong.
void require(bool holds, std::string_view what);

std::string millis(double seconds);
std::string per_second(double rate);
void heading(std::string_view title);
void row(std::string_view work, std::string_view ours, std::string_view peer = "", double ratio = 0,
         double target = 0);

std::vector<kakuro::Puzzle> kakuro_in(std::string_view text);

void bench_kakuro_solving(const Harness& harness);
void bench_wide(const Harness& harness);
void bench_printing(const Harness& harness);
void bench_trails(const Harness& harness);
void bench_kakuro_levels(const Harness& harness);
void bench_kakuro_generating(const Harness& harness);

}  // namespace addend::bench
