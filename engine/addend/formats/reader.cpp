#include "addend/formats/reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addend/formats/links.hpp"
#include "addend/formats/typed_grid.hpp"
#include "addend/kakuro/formats/janko.hpp"
#include "addend/kakuro/formats/outline_drawing.hpp"
#include "addend/kakuro/formats/pzprv3.hpp"

namespace addend {
namespace {

Entry read_form(const Clipping& clipping, trails::Rules defaults, GameChoice choice) {
  const Passage passage{clipping.text, clipping.line};
  switch (clipping.form) {
    case Clipping::Form::grid: return read_typed_grid(clipping, defaults, choice);
    case Clipping::Form::json: return read_entry(passage, defaults);
    case Clipping::Form::pzprv3: return {.content = kakuro::read_pzprv3(passage)};
    case Clipping::Form::outline: return {.content = kakuro::read_outline_drawing(passage)};
    case Clipping::Form::janko: {
      const auto grid = kakuro::janko_grid(passage);
      return grid ? read_typed_grid({std::string(grid->text), grid->line}, {}, {Game::kakuro})
                  : Entry{.content = fail(grid.error())};
    }
    case Clipping::Form::link: break;
  }
  auto read = read_link(clipping.text);
  if (!read) read.error().message.insert(0, fmt::format("line {}, ", clipping.line));
  return {.content = std::move(read)};
}

}  // namespace

Entry read_clipping(const Clipping& clipping, trails::Rules defaults, GameChoice choice) {
  if (clipping.error) return {.content = fail(*clipping.error)};
  Entry entry = read_form(clipping, defaults, choice);
  if (!entry.content) return entry;
  const auto refuse = [&](std::string_view why) {
    entry.content = fail(ErrorCode::unreadable, fmt::format("line {}: {}", clipping.line, why));
  };
  const auto* attempt = std::get_if<kakuro::Attempt>(&*entry.content);
  if (const Game game = game_of(*entry.content);
      choice.insisted && choice.game.value_or(game) != game)
    refuse(fmt::format("this is a {} puzzle, but {} was asked for.", facts(game).title,
                       facts(*choice.game).title));
  else if (attempt != nullptr && clipping.form != Clipping::Form::json &&
           std::ranges::none_of(attempt->puzzle.cells, &kakuro::Cell::white))
    refuse("this grid has no white cell.");
  return entry;
}

std::vector<Entry> read_puzzles(std::string_view text, trails::Rules defaults, GameChoice choice) {
  Splitter splitter;
  splitter.feed(text);
  splitter.finish();
  std::vector<Entry> entries;
  while (const auto clipping = splitter.take())
    entries.push_back(read_clipping(*clipping, defaults, choice));
  return entries;
}

}  // namespace addend
