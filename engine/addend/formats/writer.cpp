#include "addend/formats/writer.hpp"

#include <algorithm>

#include "addend/formats/links.hpp"
#include "addend/formats/typed_grid.hpp"
#include "addend/kakuro/formats/puzzlink.hpp"
#include "addend/kakuro/formats/pzprv3.hpp"
#include "addend/kakuro/formats/text_grid.hpp"
#include "addend/trails/formats/digit_rows.hpp"

namespace addend {
namespace {

std::string loss_of_position(const kakuro::Attempt& attempt, Format format) {
  const auto has_notes = [&](int over) {
    return std::ranges::any_of(attempt.notes,
                               [&](kakuro::Digits notes) { return notes.count() > over; });
  };
  if (format == Format::pzprv3)
    return has_notes(kakuro::most_pzprv3_notes)
               ? "A pzprv3 file holds four notes a cell, so the higher ones are left out."
               : "";
  return has_notes(0) || std::ranges::any_of(attempt.entries, std::identity{})
             ? "This format cannot hold the player's entries and notes, so they are left out. JSON "
               "and pzprv3 can."
             : "";
}

std::string loss_in(const kakuro::Attempt& attempt, Format format) {
  std::string loss = loss_of_position(attempt, format);
  if (attempt.puzzle.outline && format != Format::link)
    loss.append(loss.empty() ? "" : " ")
        .append(
            "This format has no outline, so the cells outside it are black. JSON and Addend's own "
            "link keep it.");
  return loss;
}

std::string loss_in(const trails::Attempt& attempt, Format /*format*/) {
  return attempt.lines.empty()
             ? ""
             : "This format cannot hold the player's lines, so they are left out. JSON can.";
}

Result<std::string> text_in(const kakuro::Attempt& attempt, Format format) {
  if (format == Format::pzprv3) return write_pzprv3(attempt);
  if (format == Format::puzzlink)
    return write_puzzlink(attempt.puzzle).transform([](const auto& link) { return link + '\n'; });
  return write_text_grid(attempt.puzzle, format == Format::csv ? ',' : ' ');
}

Result<std::string> text_in(const trails::Attempt& attempt, Format format) {
  if (format != Format::text && format != Format::csv)
    return fail(ErrorCode::not_offered,
                "puzz.link has no Trails. Text, CSV, JSON and Addend's own link can hold a board.");
  const trails::Board& board = attempt.board;
  const std::string rows = write_digit_rows(board, format == Format::csv ? ',' : ' ');
  // Bare rows show no rules, nor where one row ends, and some would pass for a Kakuro's answer.
  const auto is_plainly_trails = [&] {
    const Entry read = read_typed_grid({rows}, {}, {});
    return read.content && game_of(*read.content) == Game::trails && read.warning.empty();
  };
  return board.rules == trails::Rules{} && board.size.rows > 1 && is_plainly_trails()
             ? rows
             : title_of(board) + '\n' + rows;
}

}  // namespace

Result<Written> write_puzzle(const AnyAttempt& attempt, Format format, std::string_view site) {
  // A shorter row could not be told from a line that gives the size.
  if ((format == Format::text || format == Format::csv) && size_of(attempt).cols < 3)
    return fail(ErrorCode::not_offered,
                "A text grid needs three columns or more. JSON and Addend's own link do not.");
  return std::visit(
      [&](const auto& one) -> Result<Written> {
        if (format == Format::json) return Written{to_json(one).text() + '\n'};
        const auto text =
            format == Format::link ? write_link(attempt, site) + '\n' : text_in(one, format);
        if (!text) return fail(text.error());
        return Written{*text, loss_in(one, format)};
      },
      attempt);
}

}  // namespace addend
