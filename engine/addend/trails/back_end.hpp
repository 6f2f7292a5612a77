#pragma once

// All that shared code asks of Trails. What takes one of the game's types is found by that type.

#include "addend/core/game_facts.hpp"
#include "addend/draw/frame.hpp"
#include "addend/trails.hpp"
#include "addend/trails/formats/link.hpp"
#include "addend/trails/json.hpp"

namespace addend::trails {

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
  // From 0 for Monday.
  static Options daily_options(int weekday);
  static Board stored_daily(std::string_view digits);
  // A heading and its text, for a book's rules. Both may be empty.
  static std::pair<std::string, std::string> tips() { return {}; }
};

inline const Board& puzzle_of(const Attempt& attempt) { return attempt.board; }
inline bool has_givens(const Board& /*board*/) { return false; }
bool is_stored_as(const Board& board, std::string_view digits);
std::optional<Twins::Twin> add_to(Twins& twins, const Attempt& answered);

// A new puzzle that needs a technique, at the moment when it does.
using Lesson = std::pair<Attempt, ToldStep>;
Result<Lesson> find_lesson(Technique technique, const std::string& seed);

void add_game(draw::Drawing& drawing, const draw::Frame& frame, const Attempt& attempt,
              const draw::Look& look);
// What print adds to a puzzle's caption, and to a step's sentence.
std::string caption_of(const Board& board);
std::string outcome_of(const ToldStep& told, Size size);

}  // namespace addend::trails
