#pragma once

// What Kakuro is, for the code that treats every game alike. A function is found by its argument.

#include "addend/core/game_facts.hpp"
#include "addend/core/practice.hpp"
#include "addend/core/theme.hpp"
#include "addend/draw/frame.hpp"
#include "addend/json/request.hpp"
#include "addend/json/writing.hpp"
#include "addend/kakuro.hpp"
#include "addend/kakuro/formats/link.hpp"
#include "addend/kakuro/play/editor.hpp"
#include "addend/kakuro/play/play.hpp"

namespace addend::kakuro {

std::optional<Cell> cell_in(const json::Parsed& value);
// With `undecided`, a cell may be "?", and is then read as white and marked there.
Result<Attempt> read_attempt(const json::Parsed& object, std::vector<bool>* undecided = nullptr);
Result<Sketch> read_sketch(const json::Parsed& object);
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
void take_step(Play& game, const json::Request& step);
Practice practice_of(const Play& game, const json::Request& step);
json::Json write_view(const Play& game);
json::Json write_view(const Editor& editor);

// Users keep saves and sheets, so every later release must read them.
void add_moves(json::Json& save, const Play& game);
bool replay(const json::Request& save, Play& game);
json::Json write_sheet(const Editor& editor);
void read_sheet(const json::Request& saved, Editor& editor);

struct BackEnd {
  using Attempt = kakuro::Attempt;
  using Technique = kakuro::Technique;
  using Options = GenerateOptions;
  using Generator = kakuro::Generator;
  using Play = kakuro::Play;
  using Editor = kakuro::Editor;

  static const GameFacts facts;

  static Result<Puzzle> read_code(std::string_view code) { return kakuro::read_code(code); }
  // A Kakuro has no rules to vary.
  static Result<Attempt> read(const json::Parsed& object, auto /*defaults*/) {
    return read_attempt(object);
  }
  static json::Json offers();
  static std::vector<Theme<Options>> themes();
  // From 0 for Monday.
  static Options daily_options(int weekday);
  static Puzzle stored_daily(std::string_view digits);
  // A heading and its text, for a book's rules. Both may be empty.
  static std::pair<std::string, std::string> tips();
};

inline const Puzzle& puzzle_of(const Attempt& attempt) { return attempt.puzzle; }
bool has_givens(const Puzzle& puzzle);
// The name of the theme that it could have been made to, or nothing.
std::string_view theme_of(const Puzzle& puzzle);
bool is_stored_as(const Puzzle& puzzle, std::string_view digits);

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
inline std::string caption_of(const Puzzle& /*puzzle*/) { return {}; }

}  // namespace addend::kakuro
