// The requests about the puzzles being copied in, one of each game.

#include "addend/service/methods.hpp"

namespace addend::service {
namespace {

constexpr int sheet_version = 1;

void read_saved(auto& editor, const Request& edit) {
  const Document document = accepted(Document::parse({edit.text("save")}));
  const Request saved(document.root());
  if (saved.number("version", 1) > sheet_version)
    throw Refusal{{ErrorCode::not_offered, "This work is from a newer Addend. Reload to update."}};
  read_sheet(saved, editor);
}

void restore(auto& editor, const Request& edit) {
  editor = {};
  if (edit.has("save")) read_saved(editor, edit);
  editor.history().forget();
}

void load(auto& editor, const Request& edit) {
  const AnyAttempt any = puzzle_in(edit);
  const auto* attempt = std::get_if<decltype(editor.attempt())>(&any);
  if (attempt == nullptr) Request::refuse("puzzle", "of the same game");
  editor.load(*attempt);
}

template <class Editor>
void serve_edit(Editor& editor, const Request& edit) {
  const std::string type = edit.text("type");
  if (type == "open") return restore(editor, edit);
  if (type == "take") return read_saved(editor, edit);
  if (type == "accept_gaps") return editor.accept_gaps();
  if (type == "load") return load(editor, edit);
  if (type == "resize")
    return editor.resize({edit.number("rows", Editor::least_side, Editor::most_side),
                          edit.number("cols", Editor::least_side, Editor::most_side)});
  if (type == "clear") return editor.clear();
  if (type == "undo") return editor.history().undo();
  if (type == "redo") return editor.history().redo();
  if (type == "step") return editor.step(edit.number("rows", -1, 1), edit.number("cols", -1, 1));
  if (type == "erase") return editor.erase();
  make_edit(editor, edit);
}

template <class Editor>
Json write_state(const Editor& editor) {
  const auto attempt = editor.attempt();
  return {{"board", write_view(editor)},
          {"puzzle", to_json(attempt)},
          {"code", write_code(puzzle_of(attempt))},
          {"sides", write_numbers({Editor::least_side, Editor::most_side})},
          {"blank", editor.blank()},
          {"copying", editor.copying()},
          {"can_undo", editor.history().can_undo()},
          {"can_redo", editor.history().can_redo()},
          {"save", Json{{"version", sheet_version}}.add_all(write_sheet(editor)).text()}};
}

// Serves edits to a sheet of its own.
Method new_editor(Game game) {
  return ask(game, []<class Back>(Back) -> Method {
    return [editor = typename Back::Editor()](const Request& edit) mutable {
      serve_edit(editor, edit);
      return write_state(editor);
    };
  });
}

}  // namespace

void add_editor_methods(Methods& methods) {
  methods["edit"] = [editors = std::map<Game, Method>()](const Request& edit) mutable {
    const Game game = edit.choice("game", games);
    if (!editors.contains(game)) editors[game] = new_editor(game);
    return editors[game](edit);
  };
  methods["try_edit"] = [](const Request& edit) {
    return new_editor(edit.choice("game", games))(edit);
  };
}

}  // namespace addend::service
