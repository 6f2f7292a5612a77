#include "addend/formats/grid_cutter.hpp"

#include <algorithm>
#include <utility>

#include "addend/core/table.hpp"
#include "addend/formats/line_pairs.hpp"
#include "addend/kakuro/formats/cell_text.hpp"
#include "addend/trails/formats/digit_rows.hpp"

namespace addend {
namespace {

// A puzzle's number, a date and a size. Under a grid, there is only room for one of them.
constexpr int most_numbers_above = 5;
constexpr int most_numbers_below = 2;

// Fails for a block of numbers, which must never pass for titles.
std::optional<Error> check_titles(const std::vector<TypedLine>& lines, int most_numbers) {
  const auto numbers_in = [](const TypedLine& line) {
    const bool is_figures = (line.kind > TypedLine::title && line.words == 0) ||
                            2 * line.numbers > std::max(line.pieces, 2);
    return is_figures ? std::clamp(line.numbers, 1, 2) : 0;
  };
  for (const TypedLine& line : lines) most_numbers -= numbers_in(line);
  if (most_numbers >= 0) return std::nullopt;
  return kakuro::not_a_grid(
      std::ranges::find_if(lines, numbers_in)->line,
      "the lines from here on are no part of a grid, and may be a list of clues or runs.");
}

bool heads_one_row(const TypedLine& line) {
  const auto heading = trails::read_heading(line.text);
  return heading && heading->size && heading->size->rows == 1;
}

std::string text_of(const std::vector<TypedLine>& lines, std::int64_t first) {
  std::string text;
  for (const TypedLine& line : lines)
    text.append(line.line - std::exchange(first, line.line), '\n').append(line.text);
  return text;
}

}  // namespace

bool GridCutter::is_rule(const TypedLine& line) const {
  return line.kind == TypedLine::rule ||
         (has_sure_row_ && !is_parted() && is_ornament(line, rows_.front()) &&
          is_ornament(line, rows_.back()));
}

// A rule then runs through the board, as in a Sudoku, and not under it.
bool GridCutter::is_short_of_a_square() const {
  return !rows_.empty() && rows_[0].one_letter_cells &&
         std::ssize(rows_) < (rows_[0].pieces > 1 ? rows_[0].pieces : rows_[0].width(no_separator));
}

bool GridCutter::starts_grid(const TypedLine& line) const {
  const TypedLine& first = rows_.front();
  if (line.kind == TypedLine::unspaced && first.pieces > 1 && !is_penpa_row(line, first))
    return is_parted() || !are_alike(rows_.back(), line);
  if (!is_parted()) return false;
  // "8,0,0" is a Kakuro's own row where its sums are bare numbers, and "# 1 2" under a border.
  const bool is_own_row = line.has_only_digits()
                              ? first.has_bare_sums && first.pieces > 1 &&
                                    first.pieces == line.pieces && are_alike(first, line)
                              : first.could_be_top_row();
  return (line.one_letter_cells && line.kind >= TypedLine::unspaced && !is_own_row) ||
         line.could_be_top_row();
}

// A spoilt first row must not pass for a title, which would leave a smaller puzzle.
bool GridCutter::rows_were_titles(const TypedLine& next) const {
  const TypedLine& last = rows_.back();
  const bool starts_kakuro = !next.has_only_digits() && next.could_be_top_row();
  const bool starts_board = next.has_only_digits() && next.numbers > 0;
  if ((starts_kakuro || starts_board) && is_ornament(last, next)) return true;
  // A number between ornaments, such as "--- 6 ---".
  if (last.numbers == 1 && last.pieces < next.pieces && made_of(last.text, "0123456789 -=*~") &&
      gap_ > 0)
    return true;
  // Nothing above a Kakuro's top row is a row, but a spare black one.
  if (last.kind == TypedLine::row)
    return starts_kakuro && !last.could_be_top_row() && !last.text.contains("\\");
  if ((starts_kakuro && next.kind != TypedLine::unspaced) ||
      !std::ranges::all_of(below_, &TypedLine::is_comment))
    return true;
  if (last.holds_row) return gap_ > 0;
  // A row may be a digit short or long; a number such as "287" is seldom so near.
  if (last.kind == TypedLine::unspaced && next.kind == TypedLine::unspaced)
    return std::abs(last.width(no_separator) - next.width(no_separator)) > int{gap_ == 0};
  if (!next.has_only_digits() || next.pieces == 1) return !are_alike(last, next);
  if (last.pieces == 2 && last.has_only_digits() && gap_ == 0 &&
      (next.pieces == narrowest_row || (are_alike(last, next) && last.width(' ') == 1)))
    return is_size_of(last, next);
  // A spreadsheet pads a title to the grid's length.
  return !are_alike(last, next) || last.pieces < next.pieces || 2 * last.numbers < last.pieces;
}

// A doubtful line is a row if it is as long as the rows, and touches them or starts as one does.
bool GridCutter::continues_grid(const TypedLine& line) const {
  if (rows_.empty() || line.kind > TypedLine::label || is_penpa_row(line, rows_.front()))
    return true;
  if (line.holds_row && !is_parted()) return true;
  const bool is_as_long = are_alike(rows_.front(), line) && are_alike(rows_.back(), line);
  // A row of empty cells may have lost all its tabs.
  if (!line.lead.is_bare_number() && leads_.contains(line.lead.form))
    return is_as_long || (!is_parted() && line.lead.count > 0);
  return is_as_long && !is_parted() && (line.words == 0 || line.lead.count > 0);
}

void GridCutter::take_rows_for_titles() {
  for (auto* lines : {&rows_, &below_})
    for (TypedLine& line : std::exchange(*lines, {})) above_.push_back(std::move(line));
  leads_.clear();
  has_sure_row_ = false;
}

std::optional<Clipping> GridCutter::add(TypedLine line) {
  if (line.kind == TypedLine::blank || is_rule(line)) {
    gap_ += int{line.kind == TypedLine::blank || !is_short_of_a_square()};
    bytes_ += int{bytes_ > 0};
    return std::nullopt;
  }
  std::optional<Clipping> done;
  if (std::exchange(is_whole_, false) ||
      (line.kind > TypedLine::title && has_grid() && starts_grid(line))) {
    alone_ = false;
    done = cut();
  }
  if (line.kind > TypedLine::title && !rows_.empty() && !has_grid() && rows_were_titles(line))
    take_rows_for_titles();

  bytes_ += line.text.size() + 1;
  if (line.kind == TypedLine::title || !continues_grid(line)) {
    (rows_.empty() ? above_ : below_).push_back(std::move(line));
    return done;
  }
  // Other words between rows stay, to be reported as no row.
  for (TypedLine& between : std::exchange(below_, {}))
    if (!between.is_comment()) rows_.push_back(std::move(between));
  is_whole_ = rows_.empty() && !above_.empty() && heads_one_row(above_.back());
  leads_.insert(line.lead.form);
  has_sure_row_ |= line.kind > TypedLine::label;
  rows_.push_back(std::move(line));
  row_gap_ = rows_.size() <= 2 ? gap_ : std::min(gap_, row_gap_);
  gap_ = 0;
  return done;
}

Clipping GridCutter::cut() {
  const std::int64_t first = (above_.empty() ? rows_ : above_).front().line;
  Clipping done{
      .text = text_of(rows_, first),
      .line = first,
      .titles = text_of(above_, first),
      .alone = alone_,
      .error = check_titles(above_, rows_.empty() ? most_numbers_below : most_numbers_above)};
  above_ = std::exchange(below_, {});
  rows_.clear();
  leads_.clear();
  has_sure_row_ = false;
  bytes_ = 0;
  for (const TypedLine& line : above_) bytes_ += line.text.size() + 1;
  return done;
}

Clipping GridCutter::finish(bool is_whole_file) {
  if (bytes_ == 0) return {};
  // A file may have been cut short in its last row.
  if (has_grid() && rows_.back().has_only_digits() && below_.size() == 1 &&
      below_[0].has_only_digits() && below_[0].line == rows_.back().line + 1)
    rows_.push_back(std::exchange(below_, {})[0]);
  if (rows_.size() == 1) {
    const TypedLine& line = rows_[0];
    const bool is_number =
        line.kind == TypedLine::unspaced && (!below_.empty() || (alone_ && !is_whole_file));
    if (line.kind == TypedLine::label || is_number || (line.only_mark() != '\0' && !alone_))
      take_rows_for_titles();
  }
  Clipping done = cut();
  if (!done.error) done.error = check_titles(above_, most_numbers_below);
  *this = {};
  return done;
}

}  // namespace addend
