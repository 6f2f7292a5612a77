#pragma once

#include <span>
#include <vector>

#include "addend/kakuro/solve/candidates.hpp"

namespace addend::kakuro {

// Open cells that are joined by runs, in reading order. Areas share no run, so each is a puzzle of
// its own, and their answers multiply.
using Area = std::vector<CellIndex>;

class AreaSplitter {
 public:
  // Adds the areas of the open cells among `cells`. False if the across sums and the down sums of
  // some area leave different totals for it, so that it has no answer.
  bool split(const Candidates& candidates, std::span<const CellIndex> cells,
             std::vector<Area>& areas);

 private:
  std::vector<std::uint16_t> area_of_run_;  // From 1; 0 is "not reached".
  std::vector<RunIndex> reached_;
};

}  // namespace addend::kakuro
