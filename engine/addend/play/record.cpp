#include "addend/play/record.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addend/any_code.hpp"
#include "addend/core/words.hpp"

namespace addend::play {

Result<Record> new_record(std::string_view code) {
  const auto read = read_code(code);
  if (!read) return fail(read.error());
  if (const auto* attempt = std::get_if<trails::Attempt>(&*read))
    return Record{write_code(*read),
                  {Game::trails, attempt->board.size.rows, attempt->board.size.cols}};
  const kakuro::Puzzle& puzzle = std::get<kakuro::Attempt>(*read).puzzle;
  return Record{write_code(*read),
                {Game::kakuro,
                 puzzle.size.rows,
                 puzzle.size.cols,
                 {},
                 std::ranges::any_of(puzzle.cells, &kakuro::Cell::given)}};
}

std::string write_time(Millis time) {
  const Millis seconds = time / 1000;
  if (seconds < 3600) return fmt::format("{}:{:02}", seconds / 60, seconds % 60);
  return fmt::format("{}:{:02}:{:02}", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

std::string title(const Record& record) {
  const Category& category = record.category;
  return fmt::format("{} {}{}{}", capitalised(std::string(name(category.game))),
                     record.date ? fmt::format("#{}", daily_number(*record.date))
                                 : fmt::format("{}×{}", category.rows, category.cols),
                     category.level ? ", " : "", category.level ? name(*category.level) : "");
}

std::string share_text(const Record& record) {
  if (!record.win) return {};
  const bool replayed = record.time != record.win->time || record.hints != record.win->hints;
  return fmt::format("Addend {}: {}solved in {} with {}.", title(record), replayed ? "first " : "",
                     write_time(record.win->time), counted(record.win->hints, "hint"));
}

}  // namespace addend::play
