#pragma once

// What Trails is, for the code that treats every game alike. A function is found by its argument.

#include "addend/core/game_facts.hpp"
#include "addend/core/practice.hpp"
#include "addend/core/theme.hpp"
#include "addend/draw/frame.hpp"
#include "addend/json/request.hpp"
#include "addend/json/writing.hpp"
#include "addend/trails.hpp"
#include "addend/trails/formats/link.hpp"
#include "addend/trails/play/editor.hpp"
#include "addend/trails/play/play.hpp"

namespace addend::trails {

// `defaults` are for a board that states no rules.
Result<Attempt> read_attempt(const json::Parsed& object, Rules defaults = {});
Result<std::vector<Line>> read_lines(const json::Parsed& lists, Size size);
Rules rules_in(const json::Request& request, Rules defaults = {});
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
Practice practice_of(const Play& game, const json::Request& step);
json::Json write_view(const Play& game);
json::Json write_view(const Editor& editor);

// Users keep saves and sheets, so every later release must read them.
void add_moves(json::Json& save, const Play& game);
bool replay(const json::Request& save, Play& game);
json::Json write_sheet(const Editor& editor);
void read_sheet(const json::Request& saved, Editor& editor);

struct BackEnd {
  using Attempt = trails::Attempt;
  using Technique = trails::Technique;
  using Options = GenerateOptions;
  using Generator = trails::Generator;
  using Play = trails::Play;
  using Editor = trails::Editor;

  static const GameFacts facts;

  static Result<Board> read_code(std::string_view code) { return trails::read_code(code); }
  static Result<Attempt> read(const json::Parsed& object, Rules defaults) {
    return read_attempt(object, defaults);
  }
  static json::Json offers();
  static std::vector<Theme<Options>> themes();
  // From 0 for Monday.
  static Options daily_options(int weekday);
  static Board stored_daily(std::string_view digits);
  // A heading and its text, for a book's rules. Both may be empty.
  static std::pair<std::string, std::string> tips() { return {}; }
};

inline const Board& puzzle_of(const Attempt& attempt) { return attempt.board; }
inline bool has_givens(const Board& /*board*/) { return false; }
// The name of the theme that it could have been made to, or nothing.
std::string_view theme_of(const Board& board);
bool is_stored_as(const Board& board, std::string_view digits);

// A new puzzle that needs a technique, at the moment when it does.
using Lesson = std::pair<Attempt, std::vector<ToldStep>>;
Result<Lesson> find_lesson(Technique technique, const std::string& seed);

void add_game(draw::Drawing& drawing, const draw::Frame& frame, const Attempt& attempt,
              const draw::Look& look);
// The step on the attempt that it starts from, without its letters.
void add_step(draw::Drawing& drawing, const draw::Frame& frame, const Attempt& attempt,
              const ToldStep& told, const draw::Look& look);
// With the step's digit or line, if it has one.
Attempt after(Attempt attempt, const ToldStep& told);
// What print adds to a puzzle's caption.
std::string caption_of(const Board& board);

}  // namespace addend::trails
