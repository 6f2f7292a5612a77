#include <fmt/format.h>

#include <chrono>

#include "addend/json/kakuro.hpp"
#include "report.hpp"
#include "show_kakuro.hpp"

namespace addend::cli {
namespace {

std::string verdict(const kakuro::Solution& solution, bool counted) {
  switch (solution.status) {
    case Status::unique: return "one answer";
    case Status::none: return "no answer";
    case Status::unknown: return "undecided when the budget ran out (--budget raises it)";
    case Status::multiple: break;
  }
  if (!counted || solution.answers < 2) return "more than one answer";
  return fmt::format("{}{} answers", solution.answers_exact ? "" : "at least ", solution.answers);
}

std::string show_answers(const kakuro::Puzzle& puzzle, const kakuro::Solution& solution) {
  if (solution.answer.empty()) return {};
  if (solution.other.empty()) return show(puzzle, solution.answer);
  std::vector<CellIndex> differing;
  for (const CellIndex cell : puzzle.white_cells())
    if (solution.answer[cell] != solution.other[cell]) differing.push_back(cell);
  return "Here are two. They differ in the marked cells.\n" +
         show(puzzle, solution.answer, differing) + show(puzzle, solution.other, differing);
}

}  // namespace

Exit solve(const Arguments& arguments) {
  const kakuro::SolveOptions options{.count_up_to = arguments.count_answers ? arguments.limit : 0,
                                     .budget = arguments.work()};
  return for_each_puzzle(arguments, [&](const kakuro::Attempt& attempt, Report& report) {
    thread_local kakuro::Solver solver;
    const auto start = std::chrono::steady_clock::now();
    const kakuro::Solution solution = solver.solve(attempt.puzzle, options);
    const auto nanos = std::chrono::nanoseconds(std::chrono::steady_clock::now() - start).count();
    const double micros = static_cast<double>(nanos) / 1000;
    if (solution.status != Status::unique) report.raise(Exit::not_made);

    if (report.wants_json()) {
      json::Json line = json::write(solution, attempt.puzzle.size, arguments.count_answers);
      if (arguments.timing) line["micros"] = micros;
      report.say(std::move(line));
    } else {
      report.say_text(fmt::format("{}: {}{}.\n{}\n", report.title(),
                                  verdict(solution, arguments.count_answers),
                                  arguments.timing ? fmt::format(" ({:.1f} µs)", micros) : "",
                                  show_answers(attempt.puzzle, solution)));
    }
  });
}

}  // namespace addend::cli
