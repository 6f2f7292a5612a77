#include "addend/json/trails.hpp"

#include <fmt/format.h>

namespace addend::json {

using namespace trails;

Result<std::vector<Line>> read_lines(const Parsed& lists, Size size) {
  const auto wrong = [](std::size_t line) {
    return fail(
        ErrorCode::unreadable,
        fmt::format("item {} of \"lines\" must be a list of [row, column] within the board.",
                    line + 1));
  };
  std::vector<Line> lines;
  for (const Parsed& list : lists) {
    if (!list.is_array() || list.empty() || list.size() > most_cells) return wrong(lines.size());
    Line line;
    for (const Parsed& item : list) {
      const auto spot = read_spot(item, size);
      if (!spot) return wrong(lines.size());
      line.push_back(size.index(*spot));
    }
    lines.push_back(std::move(line));
  }
  return lines;
}

Json write_steps(std::span<const ToldStep> steps, Size size) {
  Json list = Json::array();
  for (const ToldStep& step : steps)
    list.push_back({{"technique", facts(step.technique).name},
                    {"text", step.text},
                    {"cells", write_cells(size, step.cells)},
                    {step.draws ? "line" : "rules_out", write_cells(size, step.line)},
                    {"cited", write_lines(size, step.cited)}});
  return list;
}

Result<Attempt> read_trails(const Parsed& object, Rules defaults) {
  const auto size = read_grid_size(object);
  if (const auto fits = size.and_then(check_size); !fits) return fail(fits.error());
  const auto read_digit = [](const Parsed& value, std::size_t /*cell*/) {
    return read_int(value, 0, 9);
  };
  const auto digits = read_rows<std::uint8_t>(object, "grid", *size, read_digit,
                                              "a number from 1 to 9, or 0 for a hole");
  if (!digits) return fail(digits.error());
  const auto rule = [&](const char* key, int usual) {
    return field(object, key) == nullptr ? usual : read_int(object[key], 0, 1000).value_or(0);
  };
  Attempt attempt{
      {*size, *digits, {rule("target", defaults.target), rule("min_length", defaults.min_length)}}};
  if (const auto sound = check_rules(attempt.board.rules); !sound)
    return fail(ErrorCode::unreadable, sound.error().message);
  if (attempt.board.cells().empty())
    return fail(ErrorCode::unreadable, "the board has nothing but holes.");
  if (const Parsed* lists = field(object, "lines")) {
    auto lines = read_lines(*lists, *size);
    if (!lines) return fail(lines.error());
    attempt.lines = std::move(*lines);
  }
  return attempt;
}

Json write_lines(Size size, std::span<const Line> lines) {
  Json list = Json::array();
  for (const Line& line : lines) list.push_back(write_cells(size, line));
  return list;
}

Json write(const Attempt& attempt) {
  const Board& board = attempt.board;
  Json object = roomy_object();
  object["kind"] = "trails";
  object["grid"] = rows_of(board.size, [&](int cell) { return board.digits[cell]; });
  object["target"] = board.rules.target;
  object["min_length"] = board.rules.min_length;
  if (!attempt.lines.empty()) object["lines"] = write_lines(board.size, attempt.lines);
  return object;
}

Json write(const Solution& solution, Size size, bool with_count) {
  return write_solution(solution, with_count,
                        [&](const auto& lines) { return write_lines(size, lines); });
}

Json write(const Generated& generated, const Origin& origin) {
  Json object = write(Attempt{generated.board});
  object["answer"] = write_lines(generated.board.size, generated.answer);
  add_origin(object, origin);
  if (generated.grade) add_level(object, generated.grade->level, generated.grade->score);
  return object;
}

Json write(const Grade& grade) {
  Json object = write_grade<Technique>(grade);
  const auto [turns, horizontal, shapes, lengths, top_digit, twins] = grade.quality;
  object["quality"] = {{"turns", turns},     {"horizontal", horizontal}, {"shapes", shapes},
                       {"lengths", lengths}, {"top_digit", top_digit},   {"twins", twins}};
  return object;
}

Json write(const Explanation& explanation, Size size) {
  Json object = roomy_object();
  object["status"] = name(explanation.grade.status);
  add_level(object, explanation.grade.level, explanation.grade.score);
  object["steps"] = write_steps(explanation.steps, size);
  return object;
}

Json write(const Diagnosis<int>& diagnosis, Size size) {
  return write_diagnosis(diagnosis, size, std::identity{});
}

Json write(const Hint& hint, Size size) {
  if (hint.kind == Hint::Kind::done) return {{"done", true}, {"why", hint.why}};
  Json object = {{"where", write_cells(size, hint.where)}, {"why", hint.why}};
  if (hint.kind == Hint::Kind::undo) {
    object["undo"] = hint.undo;
    return object;
  }
  object["steps"] = write_steps(hint.steps, size);
  object["line"] = write_cells(size, hint.steps.back().line);
  object["forced"] = hint.steps.back().technique != Technique::free_choice;
  return object;
}

}  // namespace addend::json
