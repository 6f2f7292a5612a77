#include "addend/kakuro/diagnose/inquiry.hpp"

#include <fmt/format.h>

#include "addend/core/lists.hpp"
#include "addend/core/words.hpp"

namespace addend::kakuro {
namespace {

WhiteArea spread_from(const Runs& runs, RunIndex first, std::vector<bool>& reached) {
  WhiteArea area{{first}};
  reached[first] = true;
  for (std::size_t next = 0; next < area.runs.size(); ++next) {
    const Run& run = runs[area.runs[next]];
    area.totals[run.direction] += run.sum;
    area.missing_sums += run.sum == 0 ? 1 : 0;
    for (const CellIndex cell : run)
      if (const RunIndex crossing = runs.crossing(run, cell); !reached[crossing]) {
        reached[crossing] = true;
        area.runs.push_back(crossing);
      }
  }
  return area;
}

}  // namespace

WhiteArea area_around(const Runs& runs, RunIndex first) {
  std::vector<bool> reached(runs.limit());
  return spread_from(runs, first, reached);
}

std::vector<WhiteArea> white_areas(const Runs& runs) {
  std::vector<bool> reached(runs.limit());
  std::vector<WhiteArea> areas;
  for (int run = 1; run < runs.limit(); ++run)
    if (!reached[run]) areas.push_back(spread_from(runs, run, reached));
  return areas;
}

std::vector<Repair<Cell>::Change> changes_between(const Puzzle& before, const Puzzle& after) {
  std::vector<Repair<Cell>::Change> changes;
  for (int cell = 0; cell < before.size.cells(); ++cell)
    if (before.cells[cell] != after.cells[cell])
      changes.push_back({static_cast<CellIndex>(cell), after.cells[cell]});
  return changes;
}

std::string run_title(const Run& run, Size size) {
  if (run.sum == 0)
    return fmt::format("the {} run from {}", name(run.direction), place_name(size.spot(run.first)));
  return fmt::format("the {} {} at {}", run.sum, name(run.direction),
                     place_name(size.spot(run.clue())));
}

std::vector<CellIndex> cells_of(const Runs& runs, std::span<const RunIndex> some) {
  std::vector<CellIndex> cells;
  for (const RunIndex index : some) {
    if (has_clue_cell(runs[index], runs.size())) cells.push_back(runs[index].clue());
    for (const CellIndex cell : runs[index]) cells.push_back(cell);
  }
  return sorted_once(std::move(cells));
}

}  // namespace addend::kakuro
