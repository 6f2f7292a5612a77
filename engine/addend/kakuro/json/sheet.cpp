// The edits, the view and the save of a Kakuro being copied in.

#include "addend/json/sheets.hpp"
#include "addend/kakuro/back_end.hpp"
#include "addend/kakuro/formats/cell_text.hpp"
#include "addend/kakuro/outline.hpp"

namespace addend::kakuro {

using namespace json;

void make_edit(Editor& editor, const Request& edit) {
  const std::string type = edit.text("type");
  const Size size = editor.history().now().size;
  if (type == "choose" || (type == "turn" && edit.has("at")))
    editor.choose(edit.spot("at", size),
                  edit.has("half") ? edit.choice("half", std::array{across, down}) : down);
  if (type == "turn") return editor.turn(edit.flag("symmetric"));
  if (type == "spread") return editor.spread(edit.spot("at", size), edit.flag("symmetric"));
  if (type == "type") return editor.type(edit.number("digit", 0, 9), edit.flag("printed"));
  if (type == "switch_half") return editor.switch_half();
  if (type == "next") return editor.go_to_missing_sum();
  if (type == "hint") return editor.take_hint(edit.spot("at", size), edit.number("digit", 1, 9));
  if (type == "repair") return editor.repair(read_changes<Cell>(edit, size, cell_in));
  if (type != "choose") Request::refuse("type", "a kind of edit");
}

Json write_view(const Editor& editor) {
  const auto& sheet = editor.history().now();
  const Region drawn = drawn_cells(editor.attempt().puzzle);
  const auto write_square = [&](int index) {
    if (!drawn.cells[index]) return Json{{"outside", true}};
    const Spot spot = sheet.size.spot(index);
    const auto [cell, entry, hinted] = sheet.at(spot);
    Json object = Json::object();
    if (cell.white) object.add("digit", cell.given + entry);
    if (cell.given != 0) object.add("given", true);
    if (hinted) object.add("shown", "hint");
    for (const Direction direction : {across, down}) {
      const int sum = direction == across ? cell.across : cell.down;
      const bool chosen = !cell.white && spot == editor.chosen() && direction == editor.half();
      if (sum == 0 && !editor.wants_sum(spot, direction)) continue;
      Json half{{"sum", sum}, {"state", "open"}};
      object.add(name(direction), chosen ? half.add("chosen", true) : half);
    }
    return object;
  };
  return {{"kind", "kakuro"},
          {"cells", rows_of(sheet.size, write_square)},
          {"chosen", write_spot(editor.chosen())},
          {"missing", editor.missing()}};
}

Json write_sheet(const Editor& editor) {
  const Size size = editor.history().now().size;
  const Size extent = editor.history().now().extent;
  const auto& all = editor.history().now().squares;
  Json saved{{"grid", rows_of(extent, [&](int cell) { return write_cell(all[cell].cell); })},
             {"entries", rows_of(extent, [&](int cell) { return all[cell].entry; })},
             {"hinted", rows_of(extent, [&](int cell) { return int{all[cell].hinted}; })},
             {"rows", size.rows},
             {"cols", size.cols}};
  if (editor.history().now().outline) saved.add("outline", true);
  return with_gaps(saved, editor.history().now().gaps);
}

void read_sheet(const Request& saved, Editor& editor) {
  const Size extent = accepted(size_of_rows(saved.all(), "grid"));
  accepted(check_size(extent));
  const auto read = [](const Parsed& value, std::size_t /*cell*/) { return cell_in(value); };
  const auto cells = accepted(read_rows<Cell>(saved.all(), "grid", extent, read, cell_spellings));
  const auto entries = saved.digit_rows("entries", extent);
  const auto hinted = saved.digit_rows("hinted", extent);
  editor.history().change([&](auto& sheet) {
    sheet = {read_size(saved, extent), extent, {}, read_gaps(saved), saved.flag("outline")};
    for (int cell = 0; cell < extent.cells(); ++cell)
      sheet.squares.push_back({cells[cell], cells[cell] == Cell::blank() ? entries[cell] : Digit{0},
                               hinted[cell] != 0});
  });
}

}  // namespace addend::kakuro
