#include <fmt/format.h>

#include <chrono>

#include "addend/any_solver.hpp"
#include "addend/json/kakuro.hpp"
#include "addend/json/trails.hpp"
#include "addend/kakuro/diagnose/check.hpp"
#include "addend/trails/check.hpp"
#include "report.hpp"
#include "show/kakuro.hpp"
#include "show/prose.hpp"
#include "show/trails.hpp"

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

// Repairs for a loose draft take far longer than solving it, so those are left to `check`.
template <class AnyGame, class Solution>
std::string why_not_one(const AnyGame& attempt, const Solution& solution, Work budget) {
  if (solution.status == Status::none) return advice(check(attempt, budget));
  if (solution.status != Status::multiple) return {};
  return advice(Diagnosis<int>{.problems = find_problems(puzzle_of(attempt), solution, budget)});
}

thread_local AnySolver solver;

template <class AnyGame>
void solve_one(const Arguments& arguments, const AnyGame& attempt, Report& report) {
  const auto& puzzle = puzzle_of(attempt);
  const auto start = std::chrono::steady_clock::now();
  const auto solution =
      solver.solve(puzzle, {arguments.count_answers ? arguments.limit : 0, arguments.work()});
  const auto nanos = std::chrono::nanoseconds(std::chrono::steady_clock::now() - start).count();
  const double micros = static_cast<double>(nanos) / 1000;
  if (solution.status != Status::unique) report.raise(Exit::not_made);

  if (report.wants_json()) {
    json::Json line = json::write(solution, puzzle.size, arguments.count_answers);
    if (solution.status == Status::none || solution.status == Status::multiple)
      line.add("problems", json::write_problems(find_problems(puzzle, solution, arguments.work()),
                                                puzzle.size));
    if (arguments.timing) line.add("micros", json::Json::decimal(nanos, 3));
    return report.say_result(std::move(line));
  }
  const bool has_count = arguments.count_answers && solution.answers > 1;
  const std::string found = fmt::format(
      "{}{}.",
      has_count
          ? fmt::format("{}{} answers", solution.answers_exact ? "" : "at least ", solution.answers)
          : verdict(solution.status),
      arguments.timing ? fmt::format(" ({:.1f} µs)", micros) : "");
  report.say_text(fmt::format("{}\n{}{}\n", report.heading(found), show_answers(puzzle, solution),
                              why_not_one(attempt, solution, arguments.work())));
}

}  // namespace

Exit solve(const Arguments& arguments) {
  return for_each_puzzle(arguments, [&](const auto& attempt, Report& report) {
    solve_one(arguments, attempt, report);
  });
}

}  // namespace addend::cli
