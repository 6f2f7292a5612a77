// The edits, the view and the save of a Trails board being typed in.

#include "addend/json/sheets.hpp"
#include "addend/trails/back_end.hpp"

namespace addend::trails {

using namespace json;

namespace {

Rules read_rules(const Request& request) {
  return {request.number("target", 1, highest_target), request.number("min_length", 1, most_cells)};
}

}  // namespace

void make_edit(Editor& editor, const Request& edit) {
  const std::string type = edit.text("type");
  const Size size = editor.history().now().digits.size;
  if (type == "choose") return editor.choose(edit.spot("at", size));
  if (type == "type") return editor.type(edit.number("digit", 0, 9));
  if (type == "rules") return editor.set_rules(read_rules(edit));
  if (type == "lines") return editor.set_lines(accepted(read_lines(edit["lines"], size)));
  if (type == "repair")
    return editor.repair(
        read_changes<int>(edit, size, [](const Parsed& value) { return value.whole(0, 9); }));
  Request::refuse("type", "a kind of edit");
}

Json write_view(const Editor& editor) {
  const Attempt attempt = editor.attempt();
  return to_json(attempt.board)
      .add("lines", write_lines(attempt.board.size, attempt.lines))
      .add("chosen", write_spot(editor.chosen()))
      .add("missing", editor.missing())
      .add("highest_target", highest_target);
}

Json write_sheet(const Editor& editor) {
  const auto& [digits, rules, lines] = editor.history().now();
  Json saved{{"grid", write_digit_rows(digits.extent, digits.squares)},
             {"rows", digits.size.rows},
             {"cols", digits.size.cols},
             {"target", rules.target},
             {"min_length", rules.min_length},
             {"lines", write_lines(digits.size, lines)}};
  return with_gaps(saved, digits.gaps);
}

void read_sheet(const Request& saved, Editor& editor) {
  const Size extent = accepted(size_of_rows(saved.all(), "grid"));
  accepted(check_size(extent));
  const Size size = read_size(saved, extent);
  editor.history().change([&](Editor::Content& content) {
    content = {{size, extent, saved.digit_rows("grid", extent), read_gaps(saved)},
               read_rules(saved),
               accepted(read_lines(saved["lines"], size))};
  });
}

}  // namespace addend::trails
