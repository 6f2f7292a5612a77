#include "addend/kakuro/formats/janko.hpp"

#include <fmt/format.h>

namespace addend::kakuro {

std::string janko_keyword(std::string_view line) {
  line = trimmed(line, " \t\r\"[");
  return lowered(line.substr(0, std::min<std::size_t>(line.find_first_of(" \t\r;,\"]"), 10)));
}

Result<Passage> janko_grid(Passage passage) {
  Passage problem;
  Passage solution;
  Passage* block = nullptr;
  for (auto number = passage.line; const std::string_view line : split(passage.text, '\n')) {
    const std::string word = janko_keyword(line);
    if (word == "puzzle" && !lowered(line).contains("kakuro"))
      return fail(ErrorCode::unreadable,
                  fmt::format("line {}: expected \"puzzle kakuro\", but found {}.", number,
                              excerpt(trimmed(line))));
    if (word.size() > 1 && made_of(word, "abcdefghijklmnopqrstuvwxyz"))
      block = word == "problem" ? &problem : word == "solution" ? &solution : nullptr;
    else if (block != nullptr)
      *block = block->text.empty() ? Passage{line, number}
                                   : Passage{{block->text.begin(), line.end()}, block->line};
    ++number;
  }
  if (!problem.text.empty() || !solution.text.empty())
    return problem.text.empty() ? solution : problem;
  return fail(
      ErrorCode::unreadable,
      fmt::format("line {}: expected a problem or a solution after \"begin\".", passage.line));
}

}  // namespace addend::kakuro
