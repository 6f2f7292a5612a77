#include "addend/kakuro/diagnose/check.hpp"

#include <fmt/format.h>

#include "addend/json/kakuro.hpp"
#include "addend/json/trails.hpp"
#include "addend/trails/check.hpp"
#include "report.hpp"
#include "show/kakuro.hpp"
#include "show/prose.hpp"
#include "show/trails.hpp"

namespace addend::cli {

Exit check(const Arguments& arguments) {
  return for_each_puzzle(arguments, [&](const auto& attempt, Report& report) {
    const auto diagnosis = check(attempt, arguments.work());
    if (diagnosis.status != Status::unique) report.raise(Exit::not_made);
    if (report.wants_json())
      return report.say_result(json::write(diagnosis, puzzle_of(attempt).size));
    report.say_text(report.heading(fmt::format("{}.", verdict(diagnosis.status))) + '\n');
    if (const auto marked = cells_to_mark(diagnosis); !marked.empty())
      report.say_text(show(attempt, marked));
    report.say_text(advice(diagnosis));
  });
}

}  // namespace addend::cli
