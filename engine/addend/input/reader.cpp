#include "addend/input/reader.hpp"

#include "addend/kakuro/formats/text_grid.hpp"
#include "addend/trails/formats/digit_rows.hpp"

namespace addend {

Entry read_record(const Record& record, trails::Rules defaults) {
  if (record.error) return {.content = fail(*record.error)};
  const Passage passage{record.text, record.line};
  if (record.text.starts_with('{')) return read_json_entry(passage, defaults);
  auto table = read_table(passage);
  if (!table) return {.content = fail(table.error())};
  if (!trails::looks_like_board(*table))
    return {.content = kakuro::read_text_grid(std::move(*table))};
  return {.content =
              trails::read_digit_rows(std::move(*table), defaults).map([](const auto& board) {
                return trails::Attempt{board};
              })};
}

std::vector<Entry> read_puzzles(std::string_view text, trails::Rules defaults) {
  Splitter splitter;
  splitter.feed(text);
  splitter.finish();
  std::vector<Entry> entries;
  while (const auto record = splitter.take()) entries.push_back(read_record(*record, defaults));
  return entries;
}

}  // namespace addend
