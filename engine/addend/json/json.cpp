#include "addend/json/json.hpp"

#include <algorithm>
#include <nlohmann/json.hpp>

#include "addend/core/text.hpp"

namespace addend::json {

Json::Json(std::string_view text) {
  const auto is_plain = [](char letter) { return letter >= ' ' && letter <= '~'; };
  text_.reserve(text.size() + 2);
  text_ += '"';
  for (const char *next = text.data(), *end = next + text.size(); next != end;) {
    const char* from = next;
    while (next != end && is_plain(*next) && *next != '"' && *next != '\\') ++next;
    text_.append(from, next - from);
    if (next == end) break;
    if (is_plain(*next) || *next == '\n') {
      text_ += '\\';
      text_ += *next == '\n' ? 'n' : *next;
      ++next;
      continue;
    }
    // The library gets only the rare letters: with all of them, explaining takes 60% longer.
    from = std::exchange(next, std::find_if(next, end, is_plain));
    const std::string rare(from, next);
    // JSON allows some control characters as they are, but a terminal would obey them.
    const bool as_escapes = printable(rare) != rare;
    const std::string quoted =
        nlohmann::json(rare).dump(-1, ' ', as_escapes, nlohmann::json::error_handler_t::replace);
    text_.append(quoted, 1, quoted.size() - 2);
  }
  text_ += '"';
}

Json::Json(std::initializer_list<Field> fields) : text_("{}") {
  for (const Field& field : fields) add(field.key, field.value);
}

Json Json::verbatim(std::string text) {
  Json value;
  value.text_ = std::move(text);
  return value;
}

Json Json::decimal(std::int64_t scaled, int places) {
  std::string digits = std::to_string(scaled);
  digits.insert(0, std::max<std::ptrdiff_t>(places + 1 - std::ssize(digits), 0), '0');
  return verbatim(digits.insert(digits.size() - places, 1, '.'));
}

char Json::reopen() {
  const char bracket = text_.back();
  if (text_.size() == 2)
    text_.pop_back();
  else
    text_.back() = ',';
  return bracket;
}

Json& Json::add(const Json& item) {
  const char bracket = reopen();
  text_.append(item.text_).push_back(bracket);
  return *this;
}

Json& Json::add(std::string_view key, const Json& value) {
  text_.reserve(text_.size() + key.size() + value.text_.size() + 4);
  reopen();
  text_.append(1, '"').append(key).append("\":").append(value.text_).push_back('}');
  return *this;
}

Json& Json::add_all(const Json& fields) {
  if (fields.text_.size() == 2) return *this;
  reopen();
  text_.append(fields.text_, 1);
  return *this;
}

}  // namespace addend::json
