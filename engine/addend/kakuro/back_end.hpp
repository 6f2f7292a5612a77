#pragma once

// All that shared code asks of Kakuro. What takes one of the game's types is found by that type.

#include "addend/core/game_facts.hpp"
#include "addend/draw/frame.hpp"
#include "addend/kakuro.hpp"
#include "addend/kakuro/formats/link.hpp"
#include "addend/kakuro/json.hpp"

namespace addend::kakuro {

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
  // From 0 for Monday.
  static Options daily_options(int weekday);
  static Puzzle stored_daily(std::string_view digits);
  // A heading and its text, for a book's rules. Both may be empty.
  static std::pair<std::string, std::string> tips();
};

inline const Puzzle& puzzle_of(const Attempt& attempt) { return attempt.puzzle; }
bool has_givens(const Puzzle& puzzle);
bool is_stored_as(const Puzzle& puzzle, std::string_view digits);
std::optional<Twins::Twin> add_to(Twins& twins, const Attempt& answered);

// A new puzzle that needs a technique, at the moment when it does.
using Lesson = std::pair<Attempt, ToldStep>;
Result<Lesson> find_lesson(Technique technique, const std::string& seed);

void add_game(draw::Drawing& drawing, const draw::Frame& frame, const Attempt& attempt,
              const draw::Look& look);
// What print adds to a puzzle's caption, and to a step's sentence.
inline std::string caption_of(const Puzzle& /*puzzle*/) { return {}; }
std::string outcome_of(const ToldStep& told, Size size);

}  // namespace addend::kakuro
