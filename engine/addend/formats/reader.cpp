#include "addend/formats/reader.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addend/formats/links.hpp"
#include "addend/json/entry.hpp"
#include "addend/kakuro/formats/janko.hpp"
#include "addend/kakuro/formats/pzprv3.hpp"
#include "addend/kakuro/formats/text_grid.hpp"
#include "addend/trails/formats/digit_rows.hpp"

namespace addend {
namespace {

Result<AnyAttempt> read_grid(Passage passage, trails::Rules defaults) {
  auto table = read_table(passage);
  if (!table) return fail(table.error());
  if (!trails::looks_like_board(*table)) return kakuro::read_text_grid(std::move(*table));
  return trails::read_digit_rows(std::move(*table), trails::stated_rules(passage.text, defaults))
      .map([](const auto& board) { return trails::Attempt{board}; });
}

Result<AnyAttempt> read_content(const Clipping& clipping, trails::Rules defaults) {
  const Passage passage{clipping.text, clipping.line};
  if (clipping.form == Clipping::Form::pzprv3) return kakuro::read_pzprv3(passage);
  if (clipping.form == Clipping::Form::janko) return kakuro::read_janko(passage);
  if (clipping.form == Clipping::Form::grid) return read_grid(passage, defaults);
  auto read = read_link(clipping.text);
  if (!read) read.error().message.insert(0, fmt::format("line {}, ", clipping.line));
  return read;
}

}  // namespace

Entry read_clipping(const Clipping& clipping, trails::Rules defaults) {
  if (clipping.error) return {.content = fail(*clipping.error)};
  if (clipping.form == Clipping::Form::json)
    return json::read_entry({clipping.text, clipping.line}, defaults);
  auto content = read_content(clipping, defaults);
  const auto* attempt = content ? std::get_if<kakuro::Attempt>(&*content) : nullptr;
  if (attempt != nullptr && std::ranges::none_of(attempt->puzzle.cells, &kakuro::Cell::white))
    content = fail(ErrorCode::unreadable,
                   fmt::format("line {}: this grid has no white cell.", clipping.line));
  return {.content = std::move(content)};
}

std::vector<Entry> read_puzzles(std::string_view text, trails::Rules defaults) {
  Splitter splitter;
  splitter.feed(text);
  splitter.finish();
  std::vector<Entry> entries;
  while (const auto clipping = splitter.take())
    entries.push_back(read_clipping(*clipping, defaults));
  return entries;
}

}  // namespace addend
