#include "addend/kakuro/back_end.hpp"
#include "addend/kakuro/formats/cell_text.hpp"

namespace addend::kakuro {

using namespace json;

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

// With a value for each cell, converting a batch takes a quarter longer.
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

std::optional<Cell> cell_in(const Parsed& value) {
  if (value.type == Parsed::Type::text) return read_cell(value.text);
  const auto given = value.whole(1, 9);
  return given ? std::optional(Cell::blank(*given)) : std::nullopt;
}

Result<Attempt> read_attempt(const Parsed& object, std::vector<bool>* undecided) {
  const auto size = size_of_rows(object, "grid");
  if (const auto fits = size.and_then(check_size); !fits) return fail(fits.error());

  Attempt attempt;
  attempt.puzzle.size = *size;
  auto cells = read_rows<Cell>(
      object, "grid", *size,
      [&](const Parsed& value, std::size_t /*cell*/) {
        if (undecided == nullptr) return cell_in(value);
        undecided->push_back(value.text == undecided_mark);
        return undecided->back() ? Cell::blank() : cell_in(value);
      },
      cell_spellings);
  if (!cells) return fail(cells.error());
  attempt.puzzle.cells = std::move(*cells);
  if (std::ranges::none_of(attempt.puzzle.cells, &Cell::white))
    return fail(ErrorCode::unreadable, "the grid has no white cell.");

  if (const Parsed outline = object["outline"]) {
    if (outline.type != Parsed::Type::flag)
      return fail(ErrorCode::unreadable, "\"outline\" must be true or false.");
    attempt.puzzle.outline = outline.number != 0;
  }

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

Result<Sketch> read_sketch(const Parsed& object) {
  std::vector<bool> undecided;
  return read_attempt(object, &undecided).transform([&](const Attempt& attempt) {
    return Sketch{with_entries_given(attempt), undecided};
  });
}

Json to_json(Digits digits) { return Json::list(digits); }

Json to_json(const Puzzle& puzzle) {
  Json object{{"kind", "kakuro"}, {"grid", write_grid(puzzle)}};
  if (puzzle.outline) object.add("outline", true);
  return object;
}

Json to_json(const Attempt& attempt) {
  const Size size = attempt.puzzle.size;
  Json object = to_json(attempt.puzzle);
  if (!attempt.entries.empty()) object.add("entries", write_digit_rows(size, attempt.entries));
  if (!attempt.notes.empty())
    object.add("notes", rows_of(size, [&](int cell) { return to_json(attempt.notes[cell]); }));
  if (attempt.last_move) object.add("last_move", write_spot(*attempt.last_move));
  return object;
}

Json to_json(Cell cell) { return write_cell(cell); }

Json write_answer(const Puzzle& puzzle, const Fill& answer) {
  return write_digit_rows(puzzle.size, answer);
}

}  // namespace addend::kakuro
