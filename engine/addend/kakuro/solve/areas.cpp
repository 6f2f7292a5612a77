#include "addend/kakuro/solve/areas.hpp"

namespace addend::kakuro {

bool AreaSplitter::split(const Candidates& candidates, std::span<const CellIndex> cells,
                         std::vector<Area>& areas) {
  const Runs& runs = candidates.runs();
  area_of_run_.assign(runs.limit(), 0);
  for (const CellIndex start : cells) {
    if (!candidates[start].several()) continue;
    const RunIndex first = runs.through(start)[across];
    if (area_of_run_[first] == 0) {
      areas.emplace_back().reserve(std::min<std::size_t>(cells.size(), 32));
      area_of_run_[first] = areas.size();
      reached_.assign(1, first);
      int surplus = 0;
      bool has_all_sums = true;
      for (std::size_t next = 0; next < reached_.size(); ++next) {
        const Run& run = runs[reached_[next]];
        int left = run.sum;
        for (const CellIndex cell : run) {
          const RunIndex crossing = runs.crossing(run, cell);
          if (!candidates[cell].several()) {
            left -= candidates[cell].lowest();
          } else if (area_of_run_[crossing] == 0) {
            area_of_run_[crossing] = areas.size();
            reached_.push_back(crossing);
          }
        }
        surplus += run.direction == across ? left : -left;
        has_all_sums &= run.sum != 0;
      }
      if (has_all_sums && surplus != 0) return false;
    }
    areas[area_of_run_[first] - 1].push_back(start);
  }
  return true;
}

}  // namespace addend::kakuro
