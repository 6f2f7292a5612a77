#include "addend/kakuro/formats/janko.hpp"

#include <fmt/format.h>

#include "addend/kakuro/formats/text_grid.hpp"

namespace addend::kakuro {

std::string janko_keyword(std::string_view line) {
  line = trimmed(line, " \t\r\"[");
  return lowered(line.substr(0, std::min<std::size_t>(line.find_first_of(" \t\r;,\"]"), 10)));
}

Result<Attempt> read_janko(Passage passage) {
  Table problem;
  Table solution;
  Table* block = nullptr;
  for (std::int64_t number = passage.line - 1;
       const std::string_view line : split(passage.text, '\n')) {
    ++number;
    const std::string word = janko_keyword(line);
    if (word == "puzzle" && !contains(lowered(line), "kakuro"))
      return fail(ErrorCode::unreadable,
                  fmt::format("line {}: expected \"puzzle kakuro\", but found {}.", number,
                              excerpt(trimmed(line))));
    if (word.size() > 1 && made_of(word, "abcdefghijklmnopqrstuvwxyz"))
      block = word == "problem" ? &problem : word == "solution" ? &solution : nullptr;
    else if (block != nullptr && kind_of_line(line) != LineKind::blank)
      block->rows.push_back({split_cells(line, separator_of(line)), line, number});
  }
  if (problem.rows.empty() && solution.rows.empty())
    return fail(
        ErrorCode::unreadable,
        fmt::format("line {}: expected a problem or a solution after \"begin\".", passage.line));
  return read_text_grid(std::move(problem.rows.empty() ? solution : problem));
}

}  // namespace addend::kakuro
