#include "addend/formats/splitter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "addend/core/table.hpp"
#include "addend/formats/links.hpp"
#include "addend/kakuro/formats/janko.hpp"
#include "addend/kakuro/formats/text_grid.hpp"
#include "addend/trails/formats/digit_rows.hpp"

namespace addend {
namespace {

constexpr int title_gap = 1000;
constexpr std::string_view between_json = " \t\r[],";
constexpr std::string_view too_long = "a puzzle's text is past the limit of 1 MB.";

bool starts_json(std::string_view text) { return trimmed(text, between_json).starts_with('{'); }

}  // namespace

std::optional<Clipping> Splitter::take() {
  if (ready_.empty()) return std::nullopt;
  Clipping clipping = std::move(ready_.front());
  ready_.pop_front();
  return clipping;
}

void Splitter::stop(ErrorCode code, std::string_view why) {
  ready_.push_back({.line = line_, .error = Error{code, fmt::format("line {}: {}", line_, why)}});
  stopped_ = true;
}

void Splitter::feed(std::string_view bytes) {
  while (!bytes.empty() && !stopped_) {
    const auto end = bytes.find('\n');
    const std::string_view piece = bytes.substr(0, end);
    if (piece.find('\0') != std::string_view::npos) {
      stop(ErrorCode::unreadable, "this is not UTF-8 text. If it is a puzzle, save it as UTF-8.");
    } else if (end != std::string_view::npos && partial_line_.empty()) {
      add_line(piece, true);
    } else {
      partial_line_ += piece;
      // A list of JSON puzzles may be one endless line.
      const bool whole = end != std::string_view::npos;
      if (whole || partial_line_.size() > most_puzzle_bytes)
        add_line(std::exchange(partial_line_, {}), whole);
    }
    bytes.remove_prefix(std::min(piece.size() + 1, bytes.size()));
  }
}

void Splitter::finish() {
  if (!stopped_) add_line(std::exchange(partial_line_, {}), true);
  if (!stopped_ && (json_.depth > 0 || in_block() || text_.rows > 0 ||
                    (!any_ && !made_of(clipping_.text, " \t\r\n"))))
    end_clipping(clipping_.text.size());
}

void Splitter::end_clipping(std::size_t length) {
  Clipping rest{.text = clipping_.text.substr(length), .line = text_.last_row_line + 1};
  clipping_.text.resize(length);
  ready_.push_back(std::exchange(clipping_, std::move(rest)));
  any_ = true;
  json_ = {};
  text_ = {};
}

void Splitter::begin_clipping(Clipping::Form form) {
  if (text_.rows > 0) end_clipping(in_block() ? clipping_.text.size() : text_.end_of_rows);
  clipping_ = {.line = line_, .form = form};
}

void Splitter::add_line(std::string_view line, bool whole) {
  if (line.starts_with("\ufeff")) line.remove_prefix(3);
  // A broken line of JSON must not swallow the lines after it.
  if (json_.depth > 0 && line.starts_with('{') && clipping_.text.ends_with('\n'))
    end_clipping(clipping_.text.size());
  if (json_.depth > 0 || (starts_json(line) && !in_block() && !in_web_page_ && tail_depth_ == 0)) {
    while (!stopped_ && (json_.depth > 0 || starts_json(line)) && !line.empty())
      line = add_json(line);
    if (json_.depth > 0 && whole) clipping_.text += '\n';
    if (json_.depth == 0 && !made_of(line, between_json))
      ready_.push_back({.text = std::string(line), .line = line_});
  } else if (line.size() > most_puzzle_bytes) {
    stop(ErrorCode::too_large, too_long);
  } else if (whole) {
    // Old Mac files end their lines with a bare carriage return.
    for (auto end = line.find('\r'); end < line.size() && end + 1 < line.size();
         end = line.find('\r')) {
      add_text_line(line.substr(0, end));
      line.remove_prefix(end + 1);
      ++line_;
    }
    add_text_line(line);
  }
  if (!stopped_ && clipping_.text.size() > most_puzzle_bytes) stop(ErrorCode::too_large, too_long);
  line_ += whole ? 1 : 0;
}

// Takes text up to the end of the current object, and returns the rest.
std::string_view Splitter::add_json(std::string_view text) {
  if (json_.depth == 0) {
    begin_clipping(Clipping::Form::json);
    text.remove_prefix(text.find('{'));
  }
  std::size_t length = 0;
  // The usual line is one object with none inside it, which needs no look at its strings.
  if (const auto close = text.find('}'); json_.depth == 0 && close != std::string_view::npos &&
                                         text.find('{', 1) == std::string_view::npos &&
                                         made_of(text.substr(close + 1), between_json)) {
    length = close + 1;
  } else {
    do {
      const char letter = text[length++];
      if (std::exchange(json_.escaped, false)) continue;
      json_.escaped = json_.in_string && letter == '\\';
      json_.in_string ^= letter == '"';
      if (!json_.in_string) json_.depth += int{letter == '{'} - int{letter == '}'};
    } while (json_.depth > 0 && length < text.size());
  }
  clipping_.text += text.substr(0, length);
  if (clipping_.text.size() > most_puzzle_bytes)
    stop(ErrorCode::too_large, too_long);
  else if (json_.depth == 0)
    end_clipping(clipping_.text.size());
  return text.substr(length);
}

void Splitter::add_text_line(std::string_view line) {
  const std::string plain = in_plain_characters(line);
  const std::string word = kakuro::janko_keyword(plain);
  if (tail_depth_ > 0 ||
      (after_pzprv3_ && (word.starts_with("info:") || word.starts_with("history:")))) {
    tail_depth_ = std::max<int>(
        tail_depth_ + std::ranges::count(plain, '{') - std::ranges::count(plain, '}'), 0);
    return;
  }
  in_web_page_ |= text_.rows == 0 && (word == "<!doctype" || word.starts_with("<html"));
  if (word.starts_with("pzprv3")) begin_clipping(Clipping::Form::pzprv3);
  if (word == "begin" && trimmed(plain, " \t\r\"[],;").size() == word.size())
    begin_clipping(Clipping::Form::janko);
  if (in_block()) return add_block_line(plain);
  if (in_web_page_) return;
  if (find_link(plain).empty()) return add_grid_line(plain);
  begin_clipping(Clipping::Form::link);
  clipping_.text = plain;
  end_clipping(plain.size());
}

// janko's text ends with a word. A pzprv3 file's third line tells how many follow.
void Splitter::add_block_line(const std::string& line) {
  clipping_.text += line + '\n';
  if (trimmed(line).empty()) return;
  after_pzprv3_ = clipping_.form == Clipping::Form::pzprv3;
  if (++text_.rows == 3)
    text_.stated_rows = to_number<std::uint16_t>(trimmed(line, " \t\r\"")).value_or(0);
  if (after_pzprv3_ ? contains(line, "/") || text_.rows == 5 + (2 * text_.stated_rows)
                    : kakuro::janko_keyword(line) == "end")
    end_clipping(clipping_.text.size());
}

void Splitter::add_grid_line(const std::string& line) {
  const LineKind kind = kind_of_line(line);
  if (kind == LineKind::cells) {
    const bool parted = text_.gap >= title_gap || text_.gap > text_.row_gap;
    if (text_.rows > 1 && parted &&
        (kakuro::could_be_top_row(line) || (trails::is_digit_row(line) && !text_.packed)))
      end_clipping(text_.end_of_rows);
    if (text_.rows == 1) text_.row_gap = text_.gap;
    text_.packed |= text_.rows == 0 && contains(line, "-1");
    ++text_.rows;
    text_.gap = 0;
    text_.last_row_line = line_;
  } else if (kind != LineKind::rule) {
    text_.gap = std::min(title_gap, text_.gap + (kind == LineKind::prose ? title_gap : 1));
  }
  if (clipping_.text.empty()) clipping_.line = line_;
  if (clipping_.text.empty() && kind == LineKind::blank) return;
  clipping_.text += line + '\n';
  if (kind == LineKind::prose) one_row_ahead_ = trails::heads_one_row(line);
  if (kind != LineKind::cells) return;
  text_.end_of_rows = clipping_.text.size();
  if (std::exchange(one_row_ahead_, false)) end_clipping(text_.end_of_rows);
}

}  // namespace addend
