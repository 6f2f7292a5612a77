#include "addend/formats/splitter.hpp"

#include <fmt/format.h>

#include <utility>

#include "addend/core/table.hpp"
#include "addend/formats/entry.hpp"
#include "addend/formats/links.hpp"
#include "addend/kakuro/formats/janko.hpp"
#include "addend/kakuro/formats/outline_drawing.hpp"

namespace addend {
namespace {

using Form = Clipping::Form;

// Room for the marks by which a kind of file is known.
constexpr std::size_t signature_bytes = 24;

// Empty for text. A browser has already replaced the bytes past ASCII, so none is looked for.
std::string_view why_not_text(std::string_view line, bool is_first) {
  const std::string_view start = line.substr(0, is_first ? signature_bytes : 0);
  if (start.starts_with("PK\3\4") || (start.contains("\x11") && start.contains("\x1a")))
    return "this is a spreadsheet or another packed file. Export it as CSV, or copy its cells and "
           "paste them.";
  if (start.starts_with("%PDF-") || start.starts_with("{\\rtf"))
    return "this is a PDF or RTF document. Copy its grid into a plain text file.";
  if (start.ends_with("PNG\r") || start.contains(std::string_view("JFIF\0", 5)) ||
      start.contains(std::string_view("Exif\0", 5)))
    return "this is a picture. Type its grid, as text or in the app's solver.";
  return line.contains('\0') ? "this is not UTF-8 text. If it is a puzzle, save it as UTF-8." : "";
}

}  // namespace

void Splitter::stop(ErrorCode code, std::string_view why) {
  if (std::exchange(stopped_, true)) return;
  ready_.add({.line = line_, .error = Error{code, fmt::format("line {}: {}", line_, why)}});
}

void Splitter::check_length(std::size_t bytes) {
  if (bytes > most_puzzle_bytes)
    stop(ErrorCode::too_large, "a puzzle's text is past the limit of 1 MB.");
}

void Splitter::feed(std::string_view bytes) {
  while (!bytes.empty() && !stopped_) {
    const std::string_view piece = bytes.substr(0, bytes.find('\n'));
    const bool whole = piece.size() < bytes.size();
    if (whole && partial_line_.empty()) {
      add_line(piece, true);
    } else {
      partial_line_ += piece;
      // A list of JSON puzzles may be one endless line.
      if (whole || partial_line_.size() > most_puzzle_bytes)
        add_line(std::exchange(partial_line_, {}), whole);
    }
    bytes.remove_prefix(piece.size() + int{whole});
  }
}

void Splitter::finish() {
  if (!stopped_) add_line(std::exchange(partial_line_, {}), true);
  if (!stopped_) {
    end_json();
    if (block_) ready_.add(*std::exchange(block_, {}));
    end_text(Next::nothing);
  }
  ready_.finish();
}

void Splitter::add_line(std::string_view line, bool whole) {
  if (const auto why = why_not_text(line, line_ == 1); !why.empty())
    return stop(ErrorCode::unreadable, why);
  if (line.starts_with("\ufeff")) line.remove_prefix(3);
  if (grids_.bytes() == 0 && !ready_.has_had_any() && !json_.is_open() &&
      trimmed(line).starts_with('['))
    ready_.begin_list();
  if (json_.is_broken_by(line)) end_json();
  if (pzprv3_rows_ > 0 && !json_.is_open() &&
      (line.starts_with("info:{") || line.starts_with("history:{"))) {
    in_pzprv3_history_ = true;
    add_json(line, whole);
  } else if (json_.is_open() || (starts_json(line) && !block_ && !in_web_page_)) {
    add_json(line, whole);
  } else {
    check_length(line.size());
    // Old Mac files end their lines with a bare carriage return.
    if (line.ends_with('\r')) line.remove_suffix(1);
    for (--line_; const std::string_view part : split(line, '\r')) {
      ++line_;
      if (!stopped_ && !add_to_drawing(part)) add_text_line(in_plain_characters(part));
    }
  }
  line_ += int{whole};
}

// False if the line is no part of an outline's drawing.
bool Splitter::add_to_drawing(std::string_view line) {
  if (block_ || !kakuro::is_in_outline_drawing(line)) {
    end_drawing();
    return false;
  }
  if (!drawing_) {
    end_text(Next::puzzle);
    drawing_ = {.line = line_, .form = Form::outline};
  }
  drawing_->text.append(line).push_back('\n');
  check_length(drawing_->text.size());
  return true;
}

void Splitter::end_drawing() {
  if (drawing_) ready_.add(*std::exchange(drawing_, {}));
}

void Splitter::add_json(std::string_view line, bool whole) {
  end_drawing();
  end_text(Next::puzzle);
  const auto has_object_next = [&] {
    const auto start = line.find_first_not_of(between_json);
    return start != std::string_view::npos && line[start] == '{';
  };
  while (!line.empty() && !stopped_ &&
         (json_.is_open() || in_pzprv3_history_ || has_object_next())) {
    auto object = json_.add(line, line_);
    check_length(object ? object->text.size() : json_.bytes());
    if (object && !stopped_ && !std::exchange(in_pzprv3_history_, false))
      ready_.add(std::move(*object));
  }
  if (whole) json_.end_line();
  if (!stopped_ && !made_of(line, between_json))
    ready_.add({.line = line_, .titles = std::string(line)});
}

void Splitter::end_json() {
  for (Clipping& object : json_.give_up()) ready_.add(std::move(object));
  in_pzprv3_history_ = false;
}

// Titles with no grid are dropped, unless they are all that the file has.
void Splitter::end_text(Next next) {
  if (grids_.bytes() == 0) return;
  Clipping rest = grids_.finish(next == Next::nothing && !ready_.has_had_any());
  if (!rest.text.empty() || rest.error) return ready_.add(std::move(rest));
  // An address may name a puzzle's source, but among links it was meant as one.
  for (auto line = rest.line; const std::string_view title : split(rest.titles, '\n')) {
    if (next != Next::puzzle && is_web_address(title))
      ready_.add({.text = std::string(title), .line = line, .form = Form::link});
    ++line;
  }
  if (next == Next::nothing && !ready_.has_had_any()) ready_.add(std::move(rest));
}

void Splitter::add_text_line(const std::string& line) {
  const std::string word = kakuro::janko_keyword(line);
  if (pzprv3_rows_ > 0 && word.starts_with("trialdata("))
    trial_lines_left_ = (2 * pzprv3_rows_) + 2;
  if (trial_lines_left_ > 0) {
    trial_lines_left_ -= int{!word.empty()};
    return;
  }
  const bool begins_janko = word == "begin" && trimmed(line, " \t\"[],;").size() == word.size();
  if (begins_janko || word.starts_with("pzprv3")) {
    end_text(Next::puzzle);
    if (block_) ready_.add(std::move(*block_));
    block_ = {.line = line_, .form = begins_janko ? Form::janko : Form::pzprv3};
    block_lines_ = pzprv3_rows_ = 0;
  }
  if (block_) return add_block_line(line);
  if (in_web_page_) return;
  in_web_page_ = !grids_.has_grid() && (word == "<!doctype" || word.starts_with("<html"));
  if (const auto link = find_link(line); !link.empty()) return add_links(line, link);
  if (ready_.in_list() && !ready_.has_had_any() && has_named_field(line))
    return ready_.add({.line = line_, .error = foreign_json(line_)});
  if (auto grid = grids_.add(TypedLine(line, line_))) ready_.add(std::move(*grid));
  check_length(grids_.bytes());
}

// janko's text ends with a word. A pzprv3 file's third line tells how many follow.
void Splitter::add_block_line(const std::string& line) {
  block_->text += line + '\n';
  check_length(block_->text.size());
  if (stopped_ || trimmed(line).empty()) return;
  const bool is_pzprv3 = block_->form == Form::pzprv3;
  if (is_pzprv3 && ++block_lines_ == 3)
    pzprv3_rows_ = to_number<std::uint16_t>(trimmed(line, " \t\"")).value_or(0);
  if (is_pzprv3 ? line.contains("/") || block_lines_ == 5 + (2 * pzprv3_rows_)
                : kakuro::janko_keyword(line) == "end")
    ready_.add(*std::exchange(block_, {}));
}

void Splitter::add_links(std::string_view line, std::string_view link) {
  end_text(Next::link);
  while (!link.empty()) {
    const std::string_view rest(link.end(), line.end());
    const std::string_view next = find_link(rest);
    // A page may show a link's address as its text.
    if (next != link)
      ready_.add(
          {.text = std::string(next.empty() ? line : std::string_view(line.begin(), link.end())),
           .line = line_,
           .form = Form::link});
    line = rest;
    link = next;
  }
}

}  // namespace addend
