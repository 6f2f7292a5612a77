#include "addend/formats/line.hpp"

#include <algorithm>
#include <map>

#include "addend/core/calendar.hpp"
#include "addend/core/lists.hpp"

namespace addend {
namespace {

// More words than this are a sentence.
constexpr int most_words_in_row = 2;

constexpr auto parts_pieces = [] {
  std::array<bool, 256> parts{};
  for (const unsigned char letter : std::string_view("\t|;, \r\"'[](){}")) parts[letter] = true;
  return parts;
}();

bool is_between_pieces(unsigned char letter) { return parts_pieces[letter]; }

std::string_view take_piece(std::string_view& text) {
  const auto* const start = std::ranges::find_if_not(text, is_between_pieces);
  const auto* const end = std::find_if(start, text.end(), is_between_pieces);
  text = {end, text.end()};
  return {start, end};
}

bool is_letter(char letter) {
  return ((letter | 0x20) >= 'a' && (letter | 0x20) <= 'z') || (letter & 0x80) != 0;
}

// Two different letters together, or three beside a number. One letter, even repeated, is as likely
// to be a mark, and "16xN" a sum.
bool has_word(std::string_view form) {
  const int least = std::ranges::contains(form, Spelling::slot) ? 3 : 2;
  int letters = 0;
  for (std::string_view before; !form.empty() && letters < least;) {
    const std::string_view letter = take_letter(form);
    letters = is_letter(letter[0]) ? letters + int{letter != before} : 0;
    before = letter;
  }
  return letters == least;
}

// "12x10", "9 x 9" or "h = 6".
bool is_size(std::string text) {
  std::erase_if(text, is_between_pieces);
  if (text.size() > 2 && is_letter(text[0]) && text[1] == '=')
    return to_number(text.substr(2)).has_value();
  return text.size() <= std::size("12x10") - 1 && !to_number(text) && read_size(lowered(text));
}

// A comment, or a heading that names the game, is a title whatever it goes on to say.
bool starts_title(std::string_view text) {
  text = trimmed(text, " \t\"");
  return text.starts_with("// ") || text.starts_with("Trails ") || text.starts_with("Kakuro ");
}

// Source code has a name before its first row, and anyone may put a comment after one.
std::string without_remarks(std::string text) {
  if (std::ranges::none_of(text, is_letter) || starts_title(text)) return text;
  if (const auto list = text.find("[[");
      list != std::string::npos && text.find_first_of("=(") < list && is_letter(text[0]))
    text.erase(0, list);
  for (const std::string_view marker : {" # ", " // ", " % ", " <- "})
    if (const auto start = text.rfind(marker);
        start != std::string::npos && start > text.find_first_not_of(" \t#")) {
      std::string_view remark = std::string_view(text).substr(start + marker.size());
      if (const Spelling word(take_piece(remark)); word.count == 0 && has_word(word.form))
        text.erase(start);
    }
  return text;
}

bool is_rule(std::string_view text) {
  return made_of(text, " \t\r-=+|:`~\"") &&
         (text.contains("--") || text.contains("==") || text.contains("``") || text.contains("~~"));
}

// Digits and one mark, or two marks; but "K12" and "#14" are numbering.
bool is_unspaced_row(std::string_view text) {
  if (text.contains("\\")) return false;
  if ((is_letter(text[0]) || text[0] == '#') && to_number(text.substr(1))) return false;
  std::vector<std::string_view> marks;
  int length = 0;
  for (; !text.empty() && marks.size() <= 2; ++length) {
    const std::string_view letter = take_letter(text);
    if (const auto mark = letter >= "1" && letter <= "9" ? "1" : letter;
        !std::ranges::contains(marks, mark))
      marks.push_back(mark);
  }
  return length >= narrowest_row && marks.size() <= 2;
}

}  // namespace

// The cells of a row repeat a few forms, and the words of a title do not.
TypedLine::TypedLine(std::string typed, std::int64_t number)
    : text(without_remarks(std::move(typed))), line(number) {
  std::map<std::string, int> uses;
  std::string_view piece;
  one_letter_cells = true;
  int cells_together = 0;
  // Most rows show what they are without a look at their forms.
  const bool is_plain_row = text.contains("\\") && std::ranges::none_of(text, is_letter);
  for (std::string_view rest = text, next; !(next = take_piece(rest)).empty(); ++pieces) {
    piece = next;
    if (pieces == 0) lead = Spelling(piece);
    const auto value = to_number(piece);
    numbers += int{value.has_value()};
    has_bare_sums |= value > 9;
    const bool is_cell = piece.contains("\\") || (piece.size() == 1 && (value || piece == "."));
    cells_together = is_cell ? cells_together + 1 : 0;
    holds_row |= cells_together >= narrowest_row;
    one_letter_cells &= piece.size() == 1;
    if (!value && !is_plain_row) ++uses[Spelling(piece).form];
  }
  int repeats = 0;
  for (const auto& [form, count] : uses) {
    words += int{count == 1 && has_word(form)};
    repeats += count > 1 ? count : 0;
  }
  const bool is_wide = pieces >= narrowest_row;
  // A word may be a mark among others that repeat, or a slip among digits.
  const bool allows_words = numbers == 0 ? words <= std::min(repeats, most_words_in_row)
                                         : is_wide && numbers + 1 == pieces;
  const bool is_prose =
      words > 0 && !allows_words && (words > 1 || !is_wide || !text.contains("\\"));
  const bool is_regular =
      numbers == 0 ? repeats > 1 : numbers >= narrowest_row || repeats + numbers > narrowest_row;

  kind = [&] {
    // A Prolog list ends with a full stop.
    if ((pieces == 0 && !text.contains("|")) || trimmed(text, "])} ") == ".") return blank;
    if (is_rule(text)) return rule;
    if (pieces <= narrowest_row && is_size(text)) return label;
    if (pieces == 1 && is_unspaced_row(piece)) return unspaced;
    if (starts_title(text) || (pieces == 1 && read_date(piece))) return title;
    if (is_prose) return holds_row && !trimmed(text).starts_with("# ") ? label : title;
    const bool is_spelled_out = is_wide && one_letter_cells && (numbers > 0 || text.contains("."));
    return text.contains("\\") || (words == 0 && is_regular) || is_spelled_out ? row : label;
  }();
  one_letter_cells |= kind == unspaced;
}

bool TypedLine::could_be_top_row() const {
  const auto has_one_form_each = [&](char separator) {
    auto cells = split_cells(text, separator);
    if (std::ssize(cells) < narrowest_row) return false;
    if (Spelling(cells[0]).count > 0) return false;
    // A spreadsheet may leave the corner empty, and a bar before the corner is only a border.
    if (cells[0].empty() && (separator != '|' || Spelling(cells[1]).count == 0))
      cells.erase(cells.begin());
    while (!cells.empty() && cells.back().empty()) cells.pop_back();
    std::vector<std::string> marks;
    std::vector<std::string> sums;
    for (const std::string_view cell : cells) {
      const Spelling spelling(cell);
      if (spelling.count > 1 || (spelling.is_bare_number() && !has_bare_sums)) return false;
      (spelling.count == 0 ? marks : sums).push_back(spelling.form);
    }
    return sorted_once(marks).size() <= 1 && sorted_once(sums).size() <= 1;
  };
  if (!could_be_top_row_)
    could_be_top_row_ = kind == unspaced
                            ? has_one_form_each(no_separator)
                            : kind > title && std::ranges::any_of(separators, has_one_form_each);
  return *could_be_top_row_;
}

bool TypedLine::is_comment() const {
  return kind == title && trimmed(text).find_first_of("#/%") == 0;
}

bool TypedLine::has_only_digits() const {
  return one_letter_cells && made_of(text, "0123456789. \t,;|[]\"");
}

char TypedLine::only_mark() const {
  const bool is_markdown = text.contains(":-") || text.contains("-:");
  const auto is_spare = [&](char letter) {
    return is_between_pieces(letter) || (is_markdown && letter == ':');
  };
  const auto mark = std::ranges::find_if_not(text, is_spare);
  const auto is_same = [&](char letter) { return letter == *mark || is_spare(letter); };
  // "# # #" is Addend's own row of black cells.
  const std::string_view ornaments = pieces == 1 ? "*=~+-/#" : "*=~+-/";
  return mark != text.end() && ornaments.contains(*mark) && std::ranges::all_of(text, is_same)
             ? *mark
             : '\0';
}

int TypedLine::width(char separator) const {
  auto& width = widths_[std::min(separators.find(separator), separators.size())];
  if (!width) width = static_cast<int>(split_cells(text, separator).size());
  return *width;
}

}  // namespace addend
