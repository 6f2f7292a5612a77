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
