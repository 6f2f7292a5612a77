#pragma once

#include "addend/json/request.hpp"
#include "addend/json/writing.hpp"
#include "addend/trails/generate/generator.hpp"
#include "addend/trails/play/editor.hpp"
#include "addend/trails/play/play.hpp"
#include "addend/trails/reason/hint.hpp"

namespace addend::trails {

// `defaults` are for a board that states no rules.
Result<Attempt> read_attempt(const json::Parsed& object, Rules defaults = {});
Result<std::vector<Line>> read_lines(const json::Parsed& lists, Size size);
Rules rules_in(const json::Request& request);
// The game's own options, added to `options`.
std::vector<GenerateOptions> read_order(const json::Request& request, GenerateOptions options);

json::Json write_lines(Size size, std::span<const Line> lines);
json::Json to_json(const Board& board);
json::Json write_answer(const Board& board, std::span<const Line> answer);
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

}  // namespace addend::trails
