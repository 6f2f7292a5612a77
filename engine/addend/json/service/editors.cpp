// The requests about the puzzles being copied in, one of each game.

#include "addend/json/service/editors.hpp"

#include <memory>

#include "addend/any_code.hpp"
#include "addend/json/entry.hpp"
#include "addend/json/kakuro.hpp"
#include "addend/json/trails.hpp"

namespace addend::json {
namespace {

constexpr int sheet_version = 1;

template <class Editor>
void read_saved(Editor& editor, const Request& edit) {
  const Document document = accepted(Document::parse({edit.text("save")}));
  const Request saved(document.root());
  if (saved.number("version", 1) > sheet_version)
    throw Refusal{{ErrorCode::not_offered, "This work is from a newer Addend. Reload to update."}};
  read_sheet(saved, editor);
}

template <class Editor>
void restore(Editor& editor, const Request& edit) {
  editor = {};
  if (edit.has("save")) read_saved(editor, edit);
  editor.history().forget();
}

template <class Editor>
void load(Editor& editor, const Request& edit) {
  const AnyAttempt any = accepted(read_any(edit["puzzle"]));
  const auto* attempt = std::get_if<decltype(editor.attempt())>(&any);
  if (attempt == nullptr) Request::refuse("puzzle", "of the same game");
  editor.load(*attempt);
}

template <class Editor>
void serve_edit(Editor& editor, const Request& edit) {
  const std::string type = edit.text("type");
  if (type == "open")
    restore(editor, edit);
  else if (type == "take")
    read_saved(editor, edit);
  else if (type == "accept_gaps")
    editor.accept_gaps();
  else if (type == "load")
    load(editor, edit);
  else if (type == "resize")
    editor.resize({edit.number("rows", Editor::least_side, Editor::most_side),
                   edit.number("cols", Editor::least_side, Editor::most_side)});
  else if (type == "clear")
    editor.clear();
  else if (type == "undo")
    editor.history().undo();
  else if (type == "redo")
    editor.history().redo();
  else if (type == "step")
    editor.step(edit.number("rows", -1, 1), edit.number("cols", -1, 1));
  else if (type == "erase")
    editor.erase();
  else
    make_edit(editor, edit);
}

template <class Editor>
Json write_state(const Editor& editor) {
  const auto attempt = editor.attempt();
  return {{"board", write_view(editor)},
          {"puzzle", write(attempt)},
          {"code", write_code(puzzle_of(attempt))},
          {"sides", write_numbers({Editor::least_side, Editor::most_side})},
          {"blank", editor.blank()},
          {"copying", editor.copying()},
          {"can_undo", editor.history().can_undo()},
          {"can_redo", editor.history().can_redo()},
          {"save", Json{{"version", sheet_version}}.add_all(write_sheet(editor)).text()}};
}

using Editors = std::pair<play::KakuroEditor, play::TrailsEditor>;

Json edited(Editors& editors, const Request& edit) {
  const auto serve = [&](auto& editor) {
    serve_edit(editor, edit);
    return write_state(editor);
  };
  return edit.choice("game", games) == Game::kakuro ? serve(editors.first) : serve(editors.second);
}

}  // namespace

std::vector<Method> editor_methods() {
  return {{"edit", [editors = std::make_shared<Editors>()](
                       const Request& edit) { return edited(*editors, edit); }},
          {"try_edit", [](const Request& edit) {
             Editors spare;
             return edited(spare, edit);
           }}};
}

}  // namespace addend::json
