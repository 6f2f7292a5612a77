#include <fmt/format.h>

#include "addend/trails/back_end.hpp"

namespace addend::trails {

using namespace json;

Result<std::vector<Line>> read_lines(const Parsed& lists, Size size) {
  const auto wrong = [](std::size_t line) {
    return fail(
        ErrorCode::unreadable,
        fmt::format("item {} of \"lines\" must be a list of [row, column] within the board.",
                    line + 1));
  };
  std::vector<Line> lines;
  if (lists.type != Parsed::Type::list) return wrong(0);
  for (const Parsed& list : lists.items()) {
    if (list.items().empty() || list.items().size() > most_cells) return wrong(lines.size());
    Line line;
    for (const Parsed& item : list.items()) {
      const auto spot = read_spot(item, size);
      if (!spot) return wrong(lines.size());
      line.push_back(size.index(*spot));
    }
    lines.push_back(std::move(line));
  }
  return lines;
}

Result<Attempt> read_attempt(const Parsed& object, Rules defaults) {
  const auto size = size_of_rows(object, "grid");
  if (const auto fits = size.and_then(check_size); !fits) return fail(fits.error());
  const auto digits =
      read_digit_rows(object, "grid", *size, "a number from 1 to 9, or 0 for a hole");
  if (!digits) return fail(digits.error());
  const auto rule = [&](const char* key, int usual) {
    return object[key] ? object[key].whole(0, 1000).value_or(0) : usual;
  };
  Attempt attempt{
      {*size, *digits, {rule("target", defaults.target), rule("min_length", defaults.min_length)}}};
  if (const auto sound = check_rules(attempt.board.rules); !sound)
    return fail(ErrorCode::unreadable, sound.error().message);
  if (attempt.board.cells().empty())
    return fail(ErrorCode::unreadable, "the board has nothing but holes.");
  if (const Parsed lists = object["lines"]) {
    auto lines = read_lines(lists, *size);
    if (!lines) return fail(lines.error());
    attempt.lines = std::move(*lines);
  }
  return attempt;
}

Json write_lines(Size size, std::span<const Line> lines) {
  return Json::list(lines, [&](const Line& line) { return write_cells(size, line); });
}

Json to_json(const Board& board) {
  return {{"kind", "trails"},
          {"grid", write_digit_rows(board.size, board.digits)},
          {"target", board.rules.target},
          {"min_length", board.rules.min_length}};
}

Json to_json(const Attempt& attempt) {
  Json object = to_json(attempt.board);
  if (!attempt.lines.empty()) object.add("lines", write_lines(attempt.board.size, attempt.lines));
  return object;
}

Json write_answer(const Board& board, std::span<const Line> answer) {
  return write_lines(board.size, answer);
}

std::vector<GenerateOptions> read_order(const Request& request, GenerateOptions options) {
  options.rules = rules_in(request, options.rules);
  return {options};
}

Rules rules_in(const Request& request, Rules defaults) {
  return {request.optional_number("target").value_or(defaults.target),
          request.optional_number("min_length").value_or(defaults.min_length)};
}

Json to_json(const Grade& grade) {
  const auto [turns, horizontal, shapes, lengths, top_digit, twins] = grade.quality;
  return write_grade<Technique>(grade).add("quality", {{"turns", turns},
                                                       {"horizontal", horizontal},
                                                       {"shapes", shapes},
                                                       {"lengths", lengths},
                                                       {"top_digit", top_digit},
                                                       {"twins", twins}});
}

}  // namespace addend::trails
