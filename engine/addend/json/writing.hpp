#pragma once

// What the results of both games share.

#include <optional>
#include <span>
#include <string>

#include "addend/core/calendar.hpp"
#include "addend/core/diagnosis.hpp"
#include "addend/core/level.hpp"
#include "addend/json/json.hpp"

namespace addend::json {

// Rows of `write(cell)`.
template <class Write>
Json rows_of(Size size, Write write) {
  Json rows = Json::list();
  for (int row = 0; row < size.rows; ++row) {
    Json cells = Json::list();
    for (int col = 0; col < size.cols; ++col) cells.add(write(size.index({row, col})));
    rows.add(cells);
  }
  return rows;
}

// Rows of 0 to 9.
Json write_digit_rows(Size size, std::span<const std::uint8_t> digits);
Json write_numbers(std::initializer_list<int> numbers);
Json write(Spot spot);
Json write_cells(Size size, std::span<const CellIndex> cells);
Json write(const Error& error);
Json write_problems(std::span<const Problem> problems, Size size);
void add_level(Json& object, Level level, int score_in_tenths);

// Where a puzzle that the engine made comes from: a place in a seed's series, or a date.
struct Origin {
  std::string seed;
  std::uint64_t index = 0;
  std::optional<Date> date;
};

void add_origin(Json& object, const Origin& origin);

template <class Answer, class Write>
Json write_solution(const BasicSolution<Answer>& solution, bool with_count, Write write_answer) {
  Json object{{"status", name(solution.status)}};
  if (!solution.answer.empty()) object.add("answer", write_answer(solution.answer));
  if (!solution.other.empty()) object.add("other", write_answer(solution.other));
  if (with_count)
    object.add("answers", solution.answers).add("answers_exact", solution.answers_exact);
  return object;
}

template <class Grade>
Json write_level(const Grade& grade) {
  Json object{{"status", name(grade.status)}};
  add_level(object, grade.level, grade.score);
  return object;
}

template <class Technique, class Grade>
Json write_grade(const Grade& grade) {
  Json counts = Json::object();
  for (std::size_t index = 0; index < grade.techniques.size(); ++index)
    if (grade.techniques[index] > 0)
      counts.add(facts(static_cast<Technique>(index)).name, grade.techniques[index]);
  return write_level(grade).add("techniques", counts);
}

template <class Content, class Write>
Json write_diagnosis(const Diagnosis<Content>& diagnosis, Size size, Write write_content) {
  const auto write_change = [&](const auto& change) {
    return Json{{"row", size.spot(change.cell).row},
                {"col", size.spot(change.cell).col},
                {"cell", write_content(change.content)}};
  };
  const auto write_repair = [&](const Repair<Content>& repair) {
    return Json{{"message", repair.message},
                {"changes", Json::list(repair.changes, write_change)},
                {"status", name(repair.status)}};
  };
  Json object{{"status", name(diagnosis.status)},
              {"problems", write_problems(diagnosis.problems, size)},
              {"repairs", Json::list(diagnosis.repairs, write_repair)}};
  if (const auto& doubt = diagnosis.doubt)
    object.add("doubt", {{"message", doubt->message},
                         {"cells", write_cells(size, doubt->cells)},
                         {"repairs", doubt->repairs}});
  return object;
}

}  // namespace addend::json
