#pragma once

#include <concepts>
#include <cstdint>
#include <functional>
#include <initializer_list>
#include <string>
#include <string_view>

namespace addend::json {

// A value on its way out. It is kept as text, because building a tree first costs more than solving
// the puzzle that it is about.
class Json {
 public:
  struct Field {
    std::string_view key;  // Plain letters, which need no escapes.
    const Json& value;
  };

  Json(bool flag) : text_(flag ? "true" : "false") {}
  Json(std::integral auto number) : text_(std::to_string(number)) {}
  // Bytes that are not UTF-8, which an error may quote, become U+FFFD.
  Json(std::string_view text);
  Json(const std::string& text) : Json(std::string_view(text)) {}
  Json(const char* text) : Json(std::string_view(text)) {}
  Json(double) = delete;
  Json(std::initializer_list<Field> fields);

  static Json object() { return verbatim("{}"); }
  static Json list() { return verbatim("[]"); }
  // `scaled` divided by ten to the power of `places`. It must not be negative.
  static Json decimal(std::int64_t scaled, int places);
  // `text` must be JSON.
  static Json verbatim(std::string text);

  template <class Items, class Write = std::identity>
  static Json list(const Items& items, Write write = {}) {
    Json all = list();
    for (const auto& item : items) all.add(write(item));
    return all;
  }

  // Adds to a list.
  Json& add(const Json& item);
  // Add to an object, which must not have those keys yet.
  Json& add(std::string_view key, const Json& value);
  Json& add_all(const Json& fields);

  [[nodiscard]] const std::string& text() const { return text_; }

 private:
  Json() = default;
  // Makes way for one more item, and gives the bracket to close with.
  char reopen();

  std::string text_;
};

}  // namespace addend::json
