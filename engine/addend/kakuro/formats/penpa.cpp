// The lines of the text are: 0 the header, 3 the setter's layer, 4 the player's, and 5 the cells
// that are on the board. A layer maps a cell's index, with a margin of two, to what is drawn there.

#include "addend/kakuro/formats/penpa.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "addend/core/encodings.hpp"
#include "addend/core/words.hpp"
#include "addend/json/parsed.hpp"

namespace addend::kakuro {
namespace {

using json::Parsed;

std::unexpected<Error> damaged_penpa(std::string_view wanted) {
  return fail(ErrorCode::unreadable,
              fmt::format("this Penpa+ link is damaged or cut short. Expected {}.", wanted));
}

// Penpa+ writes common names as "z" and a letter. Those that a Kakuro does not use need only become
// valid keys.
std::string unabbreviated(std::string_view text) {
  std::string full;
  for (std::size_t place = 0; place < text.size(); ++place) {
    if (text[place] != 'z' || place + 1 == text.size()) {
      full += text[place];
      continue;
    }
    switch (const char letter = text[++place]) {
      case 'Z': full += 'z'; break;
      case 'O': full += "null"; break;
      case 'S': full += "\"surface\""; break;
      case 'N': full += "\"number\""; break;
      case 'Y': full += "\"symbol\""; break;
      case '1': full += "\"numberS\""; break;
      default: full += fmt::format("\"z{}\"", letter);
    }
  }
  return full;
}

class PenpaGrid {
 public:
  explicit PenpaGrid(Size size) : size_(size), padded_{size.rows + 4, size.cols + 4} {}

  // Calls `visit(cell, corner, parts)` for each thing in a part of a layer. Small numbers are
  // indexed by a cell's four corners.
  void for_each(const Parsed& layer, std::string_view part, auto visit) const {
    const bool by_corner = part == "numberS";
    for (const Parsed& value : layer[part].fields()) {
      const int index = to_number(value.key).value_or(0);
      std::vector<Parsed> parts(value.items().begin(), value.items().end());
      if (parts.empty()) parts.push_back(value);
      parts.resize(3);
      if (const auto cell = cell_at(by_corner ? (index / 4) - padded_.cells() : index))
        visit(*cell, index % 4, parts);
    }
  }

  [[nodiscard]] std::optional<CellIndex> cell_at(std::int64_t index) const {
    if (index < 0 || index >= padded_.cells()) return std::nullopt;
    const auto [row, col] = padded_.spot(static_cast<int>(index));
    return size_.holds({row - 2, col - 2}) ? std::optional(size_.index({row - 2, col - 2}))
                                           : std::nullopt;
  }

 private:
  Size size_;
  Size padded_;
};

std::optional<int> penpa_number(const Parsed& value, int most) {
  const auto number =
      value.type == Parsed::Type::text ? to_number(trimmed(value.text)) : value.whole(0, most);
  return number >= 0 && number <= most ? number : std::nullopt;
}

// The other shades are colours, which setters also use to point at white cells.
bool is_grey(const std::vector<Parsed>& shade) {
  return std::ranges::contains(std::array{1, 3, 4, 8}, penpa_number(shade[0], 99).value_or(0));
}

// Centre marks (modes 5 and 6) list their digits. Mode 7 has a flag for each digit.
bool is_note(const std::vector<Parsed>& number) {
  return number[2].text == "5" || number[2].text == "6" || number[2].text == "7";
}

Digits notes_in(const Parsed& marks) {
  Digits notes;
  for (const Digit digit : Digits::all())
    if (digit <= marks.items().size() ? marks.items()[digit - 1].number != 0
                                      : marks.text.contains(std::to_string(digit)))
      notes |= Digits::only(digit);
  return notes;
}

}  // namespace

Result<Attempt> read_penpa_text(std::string_view text) {
  const std::string full = unabbreviated(text);
  auto lines = split(full, '\n');
  lines.resize(6);
  auto header = split(lines[0], ',');
  header.resize(3);
  const Size size{to_number(header[2]).value_or(0), to_number(header[1]).value_or(0)};
  if ((header[0] != "kakuro" && header[0] != "square") || size.rows < 1 || size.cols < 1)
    return damaged_penpa("a square grid and its size");
  if (const auto fits = check_size(size); !fits) return fail(fits.error());
  const auto setters = json::Document::parse({lines[3]});
  const auto on_board = json::Document::parse({lines[5]});
  if (!setters || !on_board) return damaged_penpa("a drawing");

  const PenpaGrid grid(size);
  Attempt attempt{Puzzle(size), Fill(size.cells()), std::vector<Digits>(size.cells())};
  auto& cells = attempt.puzzle.cells;
  for (std::int64_t index = 0; const Parsed& step : on_board->root().items())
    if (const auto cell = grid.cell_at(index += step.whole(-1'000'000, 1'000'000).value_or(0)))
      cells[*cell].white = true;
  const Parsed& layer = setters->root();
  bool has_blocks = false;
  const auto blacken = [&](std::string_view part, auto is_block) {
    grid.for_each(layer, part, [&](CellIndex cell, int /*corner*/, const auto& parts) {
      // Style 0 draws nothing.
      if (penpa_number(parts[0], 0) || !is_block(parts)) return;
      cells[cell].white = false;
      has_blocks = true;
    });
  };
  blacken("symbol", [](const auto& symbol) { return symbol[1].text == "kakuro"; });
  blacken("surface", is_grey);
  if (!has_blocks) blacken("surface", [](const auto& /*colour*/) { return true; });

  std::optional<Error> fault;
  grid.for_each(layer, "numberS", [&](CellIndex cell, int corner, const auto& parts) {
    if ((corner != 1 && corner != 2) ||
        (parts[0].type == Parsed::Type::text && trimmed(parts[0].text).empty()))
      return;
    const auto sum = penpa_number(parts[0], 255);
    if (!sum && !cells[cell].white)
      fault = {ErrorCode::unreadable,
               fmt::format("{} has {}. Expected a sum.", place_name(size.spot(cell)),
                           excerpt(parts[0].text))};
    if (!sum) return;
    cells[cell].white = false;
    (corner == 1 ? cells[cell].across : cells[cell].down) = *sum;
  });
  if (fault) return fail(*fault);
  if (std::ranges::none_of(cells, &Cell::white)) return damaged_penpa("a white cell");
  if (std::ranges::none_of(cells, [](Cell cell) { return cell.across + cell.down > 0; }))
    return fail(ErrorCode::unreadable, "this Penpa+ drawing has no sums, so it is not a Kakuro.");

  const auto write_in = [&](const Parsed& drawn, auto digit_of) {
    grid.for_each(drawn, "number", [&](CellIndex cell, int /*corner*/, const auto& parts) {
      if (cells[cell] != Cell::blank()) return;
      if (is_note(parts))
        attempt.notes[cell] = notes_in(parts[0]);
      else
        digit_of(cell) = penpa_number(parts[0], 9).value_or(0);
    });
  };
  write_in(layer, [&](CellIndex cell) -> auto& { return cells[cell].given; });
  if (const auto players = json::Document::parse({lines[4]}))
    write_in(players->root(), [&](CellIndex cell) -> auto& { return attempt.entries[cell]; });
  return without_empty_lists(std::move(attempt));
}

Result<Attempt> read_penpa(std::string_view data) {
  const auto bytes = base64_decoded(data);
  const auto text = bytes ? inflated(*bytes, most_puzzle_bytes) : std::nullopt;
  if (!text) return damaged_penpa("compressed text after \"p=\"");
  if (text->size() > most_puzzle_bytes)
    return fail(ErrorCode::too_large, "this Penpa+ link unpacks to more than the limit of 1 MB.");
  return read_penpa_text(*text);
}

}  // namespace addend::kakuro
