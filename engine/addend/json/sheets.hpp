#pragma once

// What the sheets of both games share.

#include "addend/json/request.hpp"
#include "addend/json/writing.hpp"

namespace addend::json {

// The fields "rows" and "cols", up to `most` each.
inline Size read_size(const Request& request, Size most) {
  return {request.number("rows", 1, most.rows), request.number("cols", 1, most.cols)};
}

inline int read_gaps(const Request& saved) { return saved.optional_number("gaps").value_or(0); }
inline Json with_gaps(Json saved, int gaps) { return gaps > 0 ? saved.add("gaps", gaps) : saved; }

// The changes of a repair.
template <class Content, class Read>
std::vector<std::pair<Spot, Content>> read_changes(const Request& edit, Size size, Read read) {
  std::vector<std::pair<Spot, Content>> changes;
  for (const Parsed& item : edit.list("changes")) {
    const Request change(item);
    const std::optional<Content> content = read(change["cell"]);
    if (!content) Request::refuse("cell", "what a cell can hold");
    changes.push_back(
        {{change.number("row", 0, size.rows - 1), change.number("col", 0, size.cols - 1)},
         *content});
  }
  return changes;
}

}  // namespace addend::json
