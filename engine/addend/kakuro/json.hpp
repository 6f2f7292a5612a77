#pragma once

#include "addend/json/request.hpp"
#include "addend/json/writing.hpp"
#include "addend/kakuro/generate/generator.hpp"
#include "addend/kakuro/play/editor.hpp"
#include "addend/kakuro/play/play.hpp"
#include "addend/kakuro/reason/hint.hpp"

namespace addend::kakuro {

std::optional<Cell> cell_in(const json::Parsed& value);
Result<Attempt> read_attempt(const json::Parsed& object);
// The game's own options, added to `options`. There is a copy for each layout.
std::vector<GenerateOptions> read_order(const json::Request& request, GenerateOptions options);

json::Json to_json(Digits digits);
json::Json to_json(Cell cell);
json::Json to_json(const Puzzle& puzzle);
json::Json write_answer(const Puzzle& puzzle, const Fill& answer);
json::Json to_json(const Attempt& attempt);
json::Json to_json(const Grade& grade);
json::Json to_json(const Hint& hint, Size size);
json::Json write_steps(std::span<const ToldStep> steps, Size size);

// The moves and edits that only this game has, and all that a front needs to draw it.
void make_move(Play& game, const json::Request& move);
void make_edit(Editor& editor, const json::Request& edit);
json::Json write_view(const Play& game);
json::Json write_view(const Editor& editor);

// Users keep saves and sheets, so every later release must read them.
void add_moves(json::Json& save, const Play& game);
bool replay(const json::Request& save, Play& game);
json::Json write_sheet(const Editor& editor);
void read_sheet(const json::Request& saved, Editor& editor);

}  // namespace addend::kakuro
