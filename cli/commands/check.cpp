#include "addend/trails/check.hpp"

#include <fmt/format.h>

#include "addend/json/trails.hpp"
#include "prose.hpp"
#include "report.hpp"
#include "show_trails.hpp"

namespace addend::cli {
namespace {

void check_one(const Arguments& arguments, const trails::Attempt& attempt, Report& report) {
  const auto diagnosis = check(puzzle_of(attempt), arguments.work());
  if (diagnosis.status != Status::unique) report.raise(Exit::not_made);
  if (report.wants_json()) return report.say(json::write(diagnosis, puzzle_of(attempt).size));
  report.say_text(fmt::format("{}: {}.\n", report.title(), verdict(diagnosis.status)));
  std::vector<CellIndex> marked;
  for (const Problem& problem : diagnosis.problems)
    marked.insert(marked.end(), problem.cells.begin(), problem.cells.end());
  if (!marked.empty()) report.say_text(show(puzzle_of(attempt), {}, marked, Labels::shown));
  report.say_text(advice(diagnosis));
}

void check_one(const Arguments& /*arguments*/, const kakuro::Attempt& /*attempt*/, Report& report) {
  report.fail({ErrorCode::not_offered,
               "check takes Trails boards. For a Kakuro, solve says whether it has one answer."});
}

}  // namespace

Exit check(const Arguments& arguments) {
  return for_each_puzzle(arguments, [&](const auto& attempt, Report& report) {
    check_one(arguments, attempt, report);
  });
}

}  // namespace addend::cli
