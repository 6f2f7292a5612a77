#include "addend/input/splitter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "addend/core/table.hpp"
#include "addend/kakuro/formats/text_grid.hpp"
#include "addend/trails/formats/digit_rows.hpp"

namespace addend {
namespace {

constexpr int title_gap = 1000;
constexpr std::string_view between_json = " \t\r[],";
constexpr std::string_view too_long = "a puzzle's text is past the limit of 1 MB.";

bool starts_json(std::string_view text) { return trimmed(text, between_json).starts_with('{'); }

}  // namespace

std::optional<Record> Splitter::take() {
  if (ready_.empty()) return std::nullopt;
  Record record = std::move(ready_.front());
  ready_.pop_front();
  return record;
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
  if (!stopped_ &&
      (json_.depth > 0 || text_.rows > 0 || (!any_ && !made_of(record_.text, " \t\r\n"))))
    end_record(record_.text.size());
}

void Splitter::end_record(std::size_t length) {
  Record rest{.text = record_.text.substr(length), .line = text_.last_row_line + 1};
  record_.text.resize(length);
  ready_.push_back(std::exchange(record_, std::move(rest)));
  any_ = true;
  json_ = {};
  text_ = {};
}

void Splitter::add_line(std::string_view line, bool whole) {
  if (line.starts_with("\ufeff")) line.remove_prefix(3);
  // A broken line of JSON must not swallow the lines after it.
  if (json_.depth > 0 && line.starts_with('{') && record_.text.ends_with('\n'))
    end_record(record_.text.size());
  if (json_.depth > 0 || starts_json(line)) {
    while (!stopped_ && (json_.depth > 0 || starts_json(line)) && !line.empty())
      line = add_json(line);
    if (json_.depth > 0 && whole) record_.text += '\n';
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
  if (!stopped_ && record_.text.size() > most_puzzle_bytes) stop(ErrorCode::too_large, too_long);
  line_ += whole ? 1 : 0;
}

// Takes text up to the end of the current object, and returns the rest.
std::string_view Splitter::add_json(std::string_view text) {
  if (json_.depth == 0) {
    if (text_.rows > 0) end_record(text_.end_of_rows);
    record_ = {.line = line_};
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
  record_.text += text.substr(0, length);
  if (record_.text.size() > most_puzzle_bytes)
    stop(ErrorCode::too_large, too_long);
  else if (json_.depth == 0)
    end_record(record_.text.size());
  return text.substr(length);
}

void Splitter::add_text_line(std::string_view line) {
  const std::string plain = in_plain_characters(line);
  const LineKind kind = kind_of_line(plain);
  if (kind == LineKind::cells) {
    const bool parted = text_.gap >= title_gap || text_.gap > text_.row_gap;
    if (text_.rows > 1 && parted &&
        (kakuro::could_be_top_row(plain) || trails::is_digit_row(plain)))
      end_record(text_.end_of_rows);
    if (text_.rows == 1) text_.row_gap = text_.gap;
    ++text_.rows;
    text_.gap = 0;
    text_.last_row_line = line_;
  } else if (kind != LineKind::rule) {
    text_.gap = std::min(title_gap, text_.gap + (kind == LineKind::prose ? title_gap : 1));
  }
  if (record_.text.empty()) record_.line = line_;
  if (record_.text.empty() && kind == LineKind::blank) return;
  record_.text += plain + '\n';
  if (kind == LineKind::cells) text_.end_of_rows = record_.text.size();
}

}  // namespace addend
