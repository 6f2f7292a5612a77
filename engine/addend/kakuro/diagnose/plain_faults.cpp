#include <fmt/format.h>

#include "addend/core/words.hpp"
#include "addend/kakuro/diagnose/inquiry.hpp"

namespace addend::kakuro {
namespace {

void add_stray_sums(const Inquiry& inquiry, std::vector<Problem>& problems) {
  const Size size = inquiry.puzzle.size;
  for (int cell = 0; cell < size.cells(); ++cell)
    for (const Direction direction : {across, down}) {
      const int sum =
          direction == across ? inquiry.puzzle.cells[cell].across : inquiry.puzzle.cells[cell].down;
      if (sum != 0 && inquiry.runs.after(cell, direction) == 0)
        problems.push_back({"stray_sum",
                            fmt::format("The {} {} at {} has no white cell {}.", sum,
                                        name(direction), place_name(size.spot(cell)),
                                        direction == across ? "to its right" : "below it"),
                            {static_cast<CellIndex>(cell)}});
    }
}

void add_run_faults(const Inquiry& inquiry, RunIndex index, bool lone_cells_have_sums,
                    std::vector<Problem>& problems) {
  const Run& run = inquiry.runs[index];
  const auto add = [&](std::string_view code, std::string_view fault) {
    problems.push_back(
        {code, fmt::format("{} {}.", capitalised(run_title(run, inquiry.puzzle.size)), fault),
         cells_of(inquiry.runs, {&index, 1})});
  };
  if (run.length > longest_run)
    add("long_run", fmt::format("has {} cells, but there are only nine digits", run.length));
  else if (run.possible.empty())
    add("impossible_sum",
        fmt::format("is impossible: the sum of {} is from {} to {}", counted(run.length, "cell"),
                    least_sum(run.length), most_sum(run.length)));
  if (run.sum == 0 && (run.length > 1 || lone_cells_have_sums)) add("missing_sum", "has no sum");

  Digits seen;
  Digits repeated;
  for (const CellIndex cell : run) {
    repeated |= seen & Digits::only(inquiry.puzzle.cells[cell].given);
    seen |= Digits::only(inquiry.puzzle.cells[cell].given);
  }
  if (repeated.empty()) return;
  add("repeated_given", fmt::format("has the given {} twice", repeated.lowest()));
  std::erase_if(problems.back().cells,
                [&](CellIndex cell) { return !repeated.has(inquiry.puzzle.cells[cell].given); });
}

void add_totals(const Inquiry& inquiry, std::vector<Problem>& problems) {
  const auto areas = white_areas(inquiry.runs);
  for (const WhiteArea& area : areas) {
    if (area.missing_sums > 0 || area.surplus(across) == 0) continue;
    std::vector<CellIndex> sums = cells_of(inquiry.runs, area.runs);
    std::erase_if(sums, [&](CellIndex cell) { return inquiry.runs.white(cell); });
    problems.push_back(
        {.code = "totals_differ",
         .message = fmt::format(
             "The across sums{} add up to {} and the down sums to {}. They differ by {}, "
             "but must be equal.",
             areas.size() > 1 ? " of the area at " + place_name(inquiry.puzzle.size.spot(
                                                         inquiry.runs[area.runs[0]].first))
                              : "",
             area.totals[across], area.totals[down], std::abs(area.surplus(across))),
         .cells = std::move(sums),
         .is_vague = true});
  }
}

}  // namespace

std::vector<Problem> plain_faults(const Inquiry& inquiry) {
  std::vector<Problem> problems;
  add_stray_sums(inquiry, problems);
  // Most setters give a run of one cell no sum, since that would be its digit.
  const bool lone_cells_have_sums = std::ranges::any_of(
      inquiry.runs.all(), [](const Run& run) { return run.length == 1 && run.sum != 0; });
  for (int run = 1; run < inquiry.runs.limit(); ++run)
    add_run_faults(inquiry, run, lone_cells_have_sums, problems);
  add_totals(inquiry, problems);
  return problems;
}

}  // namespace addend::kakuro
