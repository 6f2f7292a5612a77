#include "addend/input/reader.hpp"

#include "addend/kakuro/formats/text_grid.hpp"

namespace addend {

Entry read_record(const Record& record) {
  if (record.error) return {.content = fail(*record.error)};
  const Passage passage{record.text, record.line};
  if (record.text.starts_with('{')) return read_json_entry(passage);
  return {.content = read_table(passage).and_then(kakuro::read_text_grid)};
}

std::vector<Entry> read_puzzles(std::string_view text) {
  Splitter splitter;
  splitter.feed(text);
  splitter.finish();
  std::vector<Entry> entries;
  while (const auto record = splitter.take()) entries.push_back(read_record(*record));
  return entries;
}

}  // namespace addend
