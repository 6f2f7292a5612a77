#pragma once

#include <fmt/format.h>

#include <optional>
#include <string>

#include "addend/json/json.hpp"

namespace addend::json {

// Ends a request from any depth. The service turns it into an error result.
struct Refusal {
  Error error;
};

template <class T>
T accepted(Result<T> result) {
  if (!result) throw Refusal{std::move(result.error())};
  return std::move(*result);
}

// The fields of a request, each checked as it is read.
class Request {
 public:
  explicit Request(const Parsed& object) : object_(object) {}

  [[nodiscard]] const Parsed& all() const { return object_; }
  [[nodiscard]] bool has(const char* key) const { return field(object_, key) != nullptr; }

  [[nodiscard]] const Parsed& operator[](const char* key) const {
    if (!has(key)) refuse(key, "given");
    return object_[key];
  }

  [[nodiscard]] int number(const char* key, int low, int high) const {
    const auto value = read_int((*this)[key], low, high);
    if (!value) refuse(key, fmt::format("a whole number from {} to {}", low, high));
    return *value;
  }

  [[nodiscard]] std::optional<int> optional_number(const char* key, int low, int high) const {
    return has(key) ? std::optional(number(key, low, high)) : std::nullopt;
  }

  [[nodiscard]] std::string text(const char* key) const {
    if (!(*this)[key].is_string()) refuse(key, "text");
    return object_[key];
  }

  // The one of `choices` that has the name in the field.
  template <class Choices>
  [[nodiscard]] auto choice(const char* key, const Choices& choices) const {
    for (const auto one : choices)
      if (name(one) == text(key)) return one;
    refuse(key, "one of the names that the engine lists");
  }

  [[noreturn]] static void refuse(const char* key, std::string_view wanted) {
    throw Refusal{{ErrorCode::bad_option, fmt::format("\"{}\" must be {}.", key, wanted)}};
  }

 private:
  const Parsed& object_;
};

}  // namespace addend::json
