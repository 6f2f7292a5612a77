#pragma once

#include "addend/json/kakuro.hpp"
#include "addend/json/trails.hpp"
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
  return {fmt::format("Trails {}x{}, target {}", made.board.size.rows, made.board.size.cols,
                      made.board.rules.target),
          show(made.board)};
}

// Reports a puzzle that the engine has made, of either game.
template <class Generated>
void hand_out(const Result<Generated>& made, const json::Origin& origin, Report& report) {
  if (!made) return report.fail(made.error());
  if (report.wants_json()) return report.say(json::write(*made, origin));
  const auto [title, grid] = title_and_grid(*made);
  report.say_text(fmt::format(
      "{}, {}{}\n{}\n", title,
      made->grade ? level_and_score(made->grade->level, made->grade->score) + ", " : "",
      origin.date ? fmt::format("daily number {} of {}", daily_number(*origin.date),
                                write_date(*origin.date))
                  : fmt::format("seed {}, index {}", printable(origin.seed), origin.index),
      grid));
}

}  // namespace addend::cli
