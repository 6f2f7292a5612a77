#pragma once

// What can be asked about one puzzle. Calling a question with an Attempt gives a Result, and
// `reply` gives its value as the JSON of every front.

#include "addend/games/games.hpp"

namespace addend::operations {

using json::Json;

inline Json write_problems(std::span<const Problem> problems, Size size) {
  return Json::list(problems, [&](const Problem& problem) {
    return Json{{"code", problem.code},
                {"message", problem.message},
                {"cells", json::write_cells(size, problem.cells)}};
  });
}

// A repair's new cell may be a bare digit.
inline Json to_json(int digit) { return digit; }

struct Solve {
  AnySolver& solver;
  SolveOptions options;

  auto operator()(const auto& attempt) const {
    auto solution = solver.solve(puzzle_of(attempt), options);
    return Result<decltype(solution)>(std::move(solution));
  }

  [[nodiscard]] Json fields(const auto& puzzle, const auto& solution) const {
    Json object{{"status", name(solution.status)}};
    if (!solution.answer.empty()) object.add("answer", write_answer(puzzle, solution.answer));
    if (!solution.other.empty())
      object.add("other", write_answer(puzzle, solution.other))
          .add("differences", json::write_cells(puzzle.size, differences(solution)));
    if (options.count_up_to > 0)
      object.add("answers", solution.answers).add("answers_exact", solution.answers_exact);
    if (solution.status == Status::none || solution.status == Status::multiple)
      object.add("problems",
                 write_problems(find_problems(puzzle, solution, options.budget), puzzle.size));
    return object;
  }
};

struct Check {
  Work budget = default_budget;
  bool copying = false;  // Then only what is certain is said.

  auto operator()(const auto& attempt) const {
    auto diagnosis = copying ? check_so_far(attempt, budget) : check(attempt, budget);
    return Result<decltype(diagnosis)>(std::move(diagnosis));
  }

  static Json fields(const auto& puzzle, const auto& diagnosis) {
    const Size size = puzzle.size;
    const auto write_change = [&](const auto& change) {
      const auto [row, col] = size.spot(change.cell);
      return Json{{"row", row}, {"col", col}, {"cell", to_json(change.content)}};
    };
    const auto write_repair = [&](const auto& repair) {
      return Json{{"message", repair.message},
                  {"changes", Json::list(repair.changes, write_change)},
                  {"status", name(repair.status)}};
    };
    Json object{{"status", name(diagnosis.status)},
                {"problems", write_problems(diagnosis.problems, size)},
                {"repairs", Json::list(diagnosis.repairs, write_repair)},
                {"marked", json::write_cells(size, cells_to_mark(diagnosis))}};
    if (const auto& doubt = diagnosis.doubt)
      object.add("doubt", {{"message", doubt->message},
                           {"cells", json::write_cells(size, doubt->cells)},
                           {"repairs", doubt->repairs}});
    if (const auto wrong = mistakes_in(diagnosis.problems); !wrong.empty())
      object.add("mistakes", json::write_cells(size, wrong));
    if (const auto [problems, repairs] = in_view(diagnosis); !diagnosis.problems.empty())
      object.add("in_view", {{"problems", problems}, {"repairs", repairs}});
    return object;
  }
};

struct Hint {
  Work budget = default_budget;

  auto operator()(const auto& attempt) const { return hint(attempt, budget); }
  static Json fields(const auto& puzzle, const auto& hint) { return to_json(hint, puzzle.size); }
};

struct Explain {
  Work budget = default_budget;

  auto operator()(const auto& attempt) const { return explain(puzzle_of(attempt), budget); }
  static Json fields(const auto& puzzle, const auto& found) {
    return json::write_level(found.grade).add("steps", write_steps(found.steps, puzzle.size));
  }
};

struct Grade {
  Work budget = default_budget;

  auto operator()(const auto& attempt) const { return grade(puzzle_of(attempt), budget); }
  static Json fields(const auto& /*puzzle*/, const auto& grade) { return to_json(grade); }
};

Json reply(const auto& question, const auto& attempt, const auto& found) {
  Json object = question.fields(puzzle_of(attempt), found);
  object.add("kind", name(game_of(puzzle_of(attempt))));
  return object;
}

}  // namespace addend::operations
