// addend_bench COMMAND [PART]: prints the tables of docs/benchmarks.md.

#include <fmt/format.h>

#include <nlohmann/json.hpp>
#include <random>

#include "addend/kakuro/generate/generator.hpp"
#include "harness.hpp"
#include "support/brute_force.hpp"
#include "support/samples.hpp"

namespace addend::bench {
namespace {

void run(const std::string& command, std::string_view only) {
  Harness harness{.command = command, .seed = std::to_string(std::random_device()())};
  test::for_each_in_corpus("kakuro-published.jsonl", [&](const nlohmann::json& line) {
    if (line["status"] == "unique") harness.puzzles.push_back(test::puzzle(line.dump()));
  });
  harness.has_corpus = !harness.puzzles.empty();
  for (int index = 0; !harness.has_corpus && index < 2400; ++index)
    harness.puzzles.push_back(kakuro::generate({.size = {5 + (index % 16), 5 + (index % 15)},
                                                .level = {},
                                                .seed = harness.seed,
                                                .index = 1U * index})
                                  ->puzzle);
  harness.gecode_seconds = best_seconds(
      [&] {
        for (const auto& puzzle : harness.puzzles)
          require(harness.gecode.solve(puzzle, false).status == Status::unique, "Gecode's status");
      },
      21);
  for (const auto& puzzle : harness.puzzles)
    require(test::is_answer(puzzle, harness.gecode.solve(puzzle, false).answer), "Gecode's answer");
  fmt::print("Seed {}. {}\n", harness.seed,
             harness.has_corpus ? ""
                                : "ADDEND_CORPUS is not set, so the puzzles are generated ones and "
                                  "only Gecode is a peer.");

  using Part = std::pair<std::string_view, void (*)(const Harness&)>;
  for (const auto& [name, part] :
       {Part{"solve", bench_kakuro_solving}, Part{"generate", bench_kakuro_generating},
        Part{"levels", bench_kakuro_levels}, Part{"trails", bench_trails},
        Part{"print", bench_printing}, Part{"wide", bench_wide}})
    if (only.empty() || only == name) part(harness);
}

}  // namespace
}  // namespace addend::bench

int main(int argc, char** argv) {
  try {
    addend::bench::require(argc > 1, "usage: addend_bench COMMAND [PART]");
    addend::bench::run(argv[1], argc > 2 ? argv[2] : "");
  } catch (const std::exception& error) {
    fmt::print(stderr, "{}\n", error.what());
    return 1;
  }
}
