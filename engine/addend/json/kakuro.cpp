#include "addend/json/kakuro.hpp"

#include "addend/kakuro/formats/cell_text.hpp"

namespace addend::json {

using namespace kakuro;

namespace {

std::optional<Cell> read_grid_cell(const Parsed& value, std::size_t /*cell*/) {
  if (value.is_string()) return read_cell(value.get_ref<const std::string&>());
  const auto given = read_int(value, 1, 9);
  return given ? std::optional(Cell::blank(*given)) : std::nullopt;
}

std::optional<Digits> read_notes(const Parsed& value, std::size_t /*cell*/) {
  if (value.is_null() || value == 0) return Digits{};
  if (!value.is_array()) return std::nullopt;
  Digits notes;
  for (const Parsed& item : value) {
    const auto digit = read_int(item, 1, 9);
    if (!digit) return std::nullopt;
    notes |= Digits::only(*digit);
  }
  return notes;
}

Json write_fill(Size size, const Fill& fill) {
  return rows_of(size, [&](int cell) { return fill[cell]; });
}

}  // namespace

Result<Attempt> read_kakuro(const Parsed& object) {
  const auto size = read_grid_size(object);
  if (const auto fits = size.and_then(check_size); !fits) return fail(fits.error());

  Attempt attempt;
  attempt.puzzle.size = *size;
  auto cells = read_rows<Cell>(object, "grid", *size, read_grid_cell, cell_spellings);
  if (!cells) return fail(cells.error());
  attempt.puzzle.cells = std::move(*cells);
  if (std::ranges::none_of(attempt.puzzle.cells, &Cell::white))
    return fail(ErrorCode::unreadable, "the grid has no white cell.");

  const auto read_entry = [&](const Parsed& value, std::size_t cell) -> std::optional<Digit> {
    return value.is_null() ? 0 : read_int(value, 0, attempt.puzzle.cells[cell].white ? 9 : 0);
  };
  auto entries = read_rows<Digit>(object, "entries", *size, read_entry,
                                  "0 for a black or empty cell, or a digit for a white one");
  if (!entries) return fail(entries.error());
  attempt.entries = std::move(*entries);

  auto notes = read_rows<Digits>(object, "notes", *size, read_notes, "a list of digits");
  if (!notes) return fail(notes.error());
  attempt.notes = std::move(*notes);

  if (const Parsed* last_move = field(object, "last_move")) {
    attempt.last_move = read_spot(*last_move, *size);
    if (!attempt.last_move)
      return fail(ErrorCode::unreadable, "\"last_move\" must be [row, column] within the grid.");
  }
  return attempt;
}

Json write(Digits digits) {
  Json list = Json::array();
  for (const Digit digit : digits) list.push_back(digit);
  return list;
}

Json write(const Puzzle& puzzle) {
  Json object = roomy_object();
  object["kind"] = "kakuro";
  object["grid"] = rows_of(puzzle.size, [&](int cell) { return write_cell(puzzle.cells[cell]); });
  return object;
}

Json write(const Attempt& attempt) {
  const Size size = attempt.puzzle.size;
  Json object = write(attempt.puzzle);
  if (!attempt.entries.empty()) object["entries"] = write_fill(size, attempt.entries);
  if (!attempt.notes.empty())
    object["notes"] = rows_of(size, [&](int cell) { return write(attempt.notes[cell]); });
  if (attempt.last_move) object["last_move"] = write(*attempt.last_move);
  return object;
}

Json write(const Solution& solution, Size size, bool with_count) {
  return write_solution(solution, with_count,
                        [&](const Fill& fill) { return write_fill(size, fill); });
}

Json write(const Generated& generated, const Origin& origin) {
  Json object = write(generated.puzzle);
  object["answer"] = write_fill(generated.puzzle.size, generated.answer);
  add_origin(object, origin);
  if (generated.grade) add_level(object, generated.grade->level, generated.grade->score);
  return object;
}

Json write_combinations(int length, int sum, std::span<const Digits> sets) {
  Json list = Json::array();
  for (const Digits set : sets) list.push_back(write(set));
  return {{"length", length}, {"sum", sum}, {"sets", std::move(list)}};
}

}  // namespace addend::json
