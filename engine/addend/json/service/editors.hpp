#pragma once

#include "addend/json/service/methods.hpp"
#include "addend/play/kakuro_editor.hpp"
#include "addend/play/trails_editor.hpp"

namespace addend::json {

// The edits that only one game has.
void make_edit(play::KakuroEditor& editor, const Request& edit);
void make_edit(play::TrailsEditor& editor, const Request& edit);

Json write_view(const play::KakuroEditor& editor);
Json write_view(const play::TrailsEditor& editor);

// A sheet as it is saved. Users keep these, so every later release must read them.
Json write_sheet(const play::KakuroEditor& editor);
Json write_sheet(const play::TrailsEditor& editor);
void read_sheet(const Request& saved, play::KakuroEditor& editor);
void read_sheet(const Request& saved, play::TrailsEditor& editor);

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
