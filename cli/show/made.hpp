#pragma once

#include "addend/formats/links.hpp"
#include "addend/json/kakuro.hpp"
#include "addend/json/trails.hpp"
#include "addend/trails/formats/digit_rows.hpp"
#include "report.hpp"
#include "show/kakuro.hpp"
#include "show/prose.hpp"
#include "show/trails.hpp"

namespace addend::cli {

inline std::pair<std::string, std::string> title_and_grid(const kakuro::Generated& made) {
  return {fmt::format("Kakuro {}x{}", made.puzzle.size.rows, made.puzzle.size.cols),
          show(made.puzzle)};
}

inline std::pair<std::string, std::string> title_and_grid(const trails::Generated& made) {
  return {title_of(made.board, ", "), show(made.board)};
}

inline std::string origin_in_words(const json::Origin& origin) {
  if (origin.date)
    return fmt::format("daily number {} of {}", daily_number(*origin.date),
                       write_date(*origin.date));
  const std::string words = fmt::format("seed {}, index {}", printable(origin.seed), origin.index);
  // A seed is any text, but the heading must not read back as a link.
  return find_link(in_plain_characters(words)).empty() ? words
                                                       : fmt::format("index {}", origin.index);
}

// Reports a puzzle that the engine has made, of either game.
template <class Generated>
void hand_out(const Result<Generated>& made, const json::Origin& origin, Report& report) {
  if (!made) return report.fail(made.error());
  if (report.wants_json()) return report.say(json::write(*made, origin));
  const auto [title, grid] = title_and_grid(*made);
  report.say_text(
      fmt::format("{}, {}{}\n{}\n", title,
                  made->grade ? level_and_score(made->grade->level, made->grade->score) + ", " : "",
                  origin_in_words(origin), grid));
}

}  // namespace addend::cli
