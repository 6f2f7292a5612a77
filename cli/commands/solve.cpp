#include <fmt/format.h>

#include <chrono>

#include "addend/json/kakuro.hpp"
#include "addend/json/trails.hpp"
#include "prose.hpp"
#include "report.hpp"
#include "show_kakuro.hpp"
#include "show_trails.hpp"

namespace addend::cli {
namespace {

using kakuro::differences;
using trails::differences;

template <class Puzzle, class Solution>
std::string show_answers(const Puzzle& puzzle, const Solution& solution) {
  if (solution.answer.empty()) return {};
  if (solution.other.empty()) return show(puzzle, solution.answer);
  const std::vector<CellIndex> differing = differences(solution);
  return fmt::format("Here are two. They differ in the marked cells.\n{}\n{}",
                     show(puzzle, solution.answer, differing),
                     show(puzzle, solution.other, differing));
}

template <class Puzzle>
void solve_one(const Arguments& arguments, const Puzzle& puzzle, Report& report) {
  thread_local std::conditional_t<std::is_same_v<Puzzle, kakuro::Puzzle>, kakuro::Solver,
                                  trails::Solver>
      solver;
  const auto start = std::chrono::steady_clock::now();
  const auto solution =
      solver.solve(puzzle, {arguments.count_answers ? arguments.limit : 0, arguments.work()});
  const auto nanos = std::chrono::nanoseconds(std::chrono::steady_clock::now() - start).count();
  const double micros = static_cast<double>(nanos) / 1000;
  if (solution.status != Status::unique) report.raise(Exit::not_made);

  if (report.wants_json()) {
    json::Json line = json::write(solution, puzzle.size, arguments.count_answers);
    if (arguments.timing) line["micros"] = micros;
    return report.say(std::move(line));
  }
  const bool has_count = arguments.count_answers && solution.answers > 1;
  report.say_text(fmt::format(
      "{}: {}{}.\n{}\n", report.title(),
      has_count
          ? fmt::format("{}{} answers", solution.answers_exact ? "" : "at least ", solution.answers)
          : verdict(solution.status),
      arguments.timing ? fmt::format(" ({:.1f} µs)", micros) : "", show_answers(puzzle, solution)));
}

}  // namespace

Exit solve(const Arguments& arguments) {
  return for_each_puzzle(arguments, [&](const auto& attempt, Report& report) {
    solve_one(arguments, puzzle_of(attempt), report);
  });
}

}  // namespace addend::cli
