#include "addend/json/kakuro.hpp"

#include "addend/json/reading.hpp"
#include "addend/kakuro/formats/cell_text.hpp"

namespace addend::json {

using namespace kakuro;

namespace {

std::optional<Digits> read_notes(const Parsed& value, std::size_t /*cell*/) {
  if (!value || value.whole(0, 0)) return Digits{};
  if (value.type != Parsed::Type::list) return std::nullopt;
  Digits notes;
  for (const Parsed& item : value.items()) {
    const auto digit = item.whole(1, 9);
    if (!digit) return std::nullopt;
    notes |= Digits::only(*digit);
  }
  return notes;
}

// A grid has too many cells to make a value of each.
Json write_grid(const Puzzle& puzzle) {
  std::string text = "[";
  for (int index = 0; index < puzzle.size.cells(); ++index) {
    text += index == 0 ? "[\"" : index % puzzle.size.cols == 0 ? "\"],[\"" : "\",\"";
    for (const char letter : write_cell(puzzle.cells[index])) {
      if (letter == '\\') text += letter;
      text += letter;
    }
  }
  return Json::verbatim(std::move(text += "\"]]"));
}

}  // namespace

std::optional<Cell> read_kakuro_cell(const Parsed& value) {
  if (value.type == Parsed::Type::text) return read_cell(value.text);
  const auto given = value.whole(1, 9);
  return given ? std::optional(Cell::blank(*given)) : std::nullopt;
}

Result<Attempt> read_kakuro(const Parsed& object) {
  const auto size = size_of_rows(object, "grid");
  if (const auto fits = size.and_then(check_size); !fits) return fail(fits.error());

  Attempt attempt;
  attempt.puzzle.size = *size;
  auto cells = read_rows<Cell>(
      object, "grid", *size,
      [](const Parsed& value, std::size_t /*cell*/) { return read_kakuro_cell(value); },
      cell_spellings);
  if (!cells) return fail(cells.error());
  attempt.puzzle.cells = std::move(*cells);
  if (std::ranges::none_of(attempt.puzzle.cells, &Cell::white))
    return fail(ErrorCode::unreadable, "the grid has no white cell.");

  const auto read_entry = [&](const Parsed& value, std::size_t cell) -> std::optional<Digit> {
    return value ? value.whole(0, attempt.puzzle.cells[cell].white ? 9 : 0) : 0;
  };
  auto entries = read_rows<Digit>(object, "entries", *size, read_entry,
                                  "0 for a black or empty cell, or a digit for a white one");
  if (!entries) return fail(entries.error());
  attempt.entries = std::move(*entries);

  auto notes = read_rows<Digits>(object, "notes", *size, read_notes, "a list of digits");
  if (!notes) return fail(notes.error());
  attempt.notes = std::move(*notes);

  if (const Parsed last_move = object["last_move"]) {
    attempt.last_move = read_spot(last_move, *size);
    if (!attempt.last_move)
      return fail(ErrorCode::unreadable, "\"last_move\" must be [row, column] within the grid.");
  }
  return attempt;
}

Json write(Digits digits) { return Json::list(digits); }

Json write(const Puzzle& puzzle) { return {{"kind", "kakuro"}, {"grid", write_grid(puzzle)}}; }

Json write(const Attempt& attempt) {
  const Size size = attempt.puzzle.size;
  Json object = write(attempt.puzzle);
  if (!attempt.entries.empty()) object.add("entries", write_digit_rows(size, attempt.entries));
  if (!attempt.notes.empty())
    object.add("notes", rows_of(size, [&](int cell) { return write(attempt.notes[cell]); }));
  if (attempt.last_move) object.add("last_move", write(*attempt.last_move));
  return object;
}

Json write(const Solution& solution, Size size, bool with_count) {
  return write_solution(solution, with_count,
                        [&](const Fill& fill) { return write_digit_rows(size, fill); });
}

Json write(const Generated& generated, const Origin& origin) {
  Json object = write(generated.puzzle);
  object.add("answer", write_digit_rows(generated.puzzle.size, generated.answer));
  add_origin(object, origin);
  if (generated.grade) add_level(object, generated.grade->level, generated.grade->score);
  return object;
}

Json write(const Diagnosis<Cell>& diagnosis, Size size) {
  return write_diagnosis(diagnosis, size, write_cell);
}

Json write_combinations(int length, int sum, std::span<const Digits> sets) {
  return {{"length", length},
          {"sum", sum},
          {"sets", Json::list(sets, [](Digits set) { return write(set); })}};
}

}  // namespace addend::json
