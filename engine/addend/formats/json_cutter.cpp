#include "addend/formats/json_cutter.hpp"

#include <algorithm>
#include <utility>

#include "addend/formats/line.hpp"

namespace addend {

bool starts_json(std::string_view text) {
  text = trimmed(text, between_json);
  if (!text.starts_with('{')) return false;
  const std::string_view key = trimmed(text.substr(1, text.find(':') - 1));
  const bool has_key = key.starts_with('"') && key.find('"', 1) == key.size() - 1;
  return has_key || !text.contains("}") || TypedLine(std::string(text)).kind <= TypedLine::title;
}

bool has_named_field(std::string_view text) {
  return (text.contains("{\"") && text.contains("\":")) ||
         (text.contains("{'") && text.contains("':"));
}

std::optional<Clipping> JsonCutter::add(std::string_view& rest, std::int64_t line) {
  if (!is_open()) {
    clipping_ = {.line = line, .form = Clipping::Form::json};
    rest.remove_prefix(rest.find('{'));
  }
  std::size_t length = 0;
  // The usual line is one object with none inside it, which needs no look at its strings.
  if (const auto close = rest.find('}'); !is_open() && close != std::string_view::npos &&
                                         rest.find('{', 1) == std::string_view::npos &&
                                         made_of(rest.substr(close + 1), between_json)) {
    length = close + 1;
  } else {
    do {
      const char letter = rest[length++];
      if (std::exchange(escaped_, false)) continue;
      escaped_ = in_string_ && letter == '\\';
      in_string_ ^= letter == '"';
      if (!in_string_) depth_ += int{letter == '{'} - int{letter == '}'};
    } while (is_open() && length < rest.size());
  }
  clipping_.text += rest.substr(0, length);
  rest.remove_prefix(length);
  return is_open() ? std::nullopt : std::optional(std::exchange(clipping_, {}));
}

void JsonCutter::end_line() {
  if (is_open()) clipping_.text += '\n';
}

bool JsonCutter::is_broken_by(std::string_view line) const {
  if (!line.starts_with('{') || !clipping_.text.ends_with('\n')) return false;
  const char last = trimmed(clipping_.text, " \t\r\n").back();
  const bool value_may_follow = !in_string_ && (last == ':' || last == '[' || last == ',');
  return !value_may_follow || bytes() + line.size() >= most_puzzle_bytes;
}

std::vector<Clipping> JsonCutter::give_up() {
  const Clipping broken = std::exchange(*this, {}).clipping_;
  std::vector<Clipping> objects;
  std::int64_t line = broken.line;
  for (std::string_view rest = broken.text; !rest.empty();) {
    const std::string_view text = rest.substr(0, std::min(rest.find("\n{"), rest.size() - 1) + 1);
    const std::string_view object = objects.empty() ? text : trimmed(text, " \t\r\n],");
    objects.push_back({.text = std::string(object), .line = line, .form = broken.form});
    line += std::ranges::count(text, '\n');
    rest.remove_prefix(text.size());
  }
  return objects;
}

}  // namespace addend
