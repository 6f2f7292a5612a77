#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "addend/core/grid.hpp"
#include "addend/core/status.hpp"

namespace addend {

struct Problem {
  std::string_view code;
  std::string message;
  std::vector<CellIndex> cells;
};

// Totals that differ are about every sum, so they are marked only if nothing else is wrong.
inline std::vector<CellIndex> cells_to_mark(const std::vector<Problem>& problems) {
  std::vector<CellIndex> cells;
  for (const Problem& problem : problems)
    if (cells.empty() || problem.code != "totals_differ")
      cells.insert(cells.end(), problem.cells.begin(), problem.cells.end());
  return cells;
}

// New contents for some cells, that have been tried and give the puzzle an answer.
template <class Content>
struct Repair {
  struct Change {
    CellIndex cell;
    Content content;

    bool operator==(const Change&) const = default;
  };

  std::string message;
  std::vector<Change> changes;
  Status status = Status::unique;  // Of the repaired puzzle.
};

template <class Content>
struct Diagnosis {
  Status status = Status::unique;
  std::vector<Problem> problems;
  std::vector<Repair<Content>> repairs;  // Likeliest first.
};

}  // namespace addend
