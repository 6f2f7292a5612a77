#pragma once

#include <fmt/format.h>

#include <climits>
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

  [[nodiscard]] bool flag(const char* key) const {
    return has(key) && object_[key].is_boolean() && object_[key].get<bool>();
  }

  [[nodiscard]] std::int64_t millis(const char* key) const {
    // To the year 9999.
    if (!(*this)[key].is_number() || object_[key].get<double>() < 0 ||
        object_[key].get<double>() > 2.5e14)
      refuse(key, "a time in milliseconds");
    return object_[key].get<std::int64_t>();
  }

  [[nodiscard]] Spot spot(const char* key, Size size) const {
    const auto found = read_spot((*this)[key], size);
    if (!found) refuse(key, "[row, column] within the grid");
    return *found;
  }

  [[nodiscard]] Work budget() const {
    return optional_number("budget", 0, INT_MAX).value_or(default_budget);
  }

  [[nodiscard]] std::optional<Level> any_level(const char* key) const {
    if (!has(key) || text(key) == "any") return std::nullopt;
    return text(key) == name(Level::beyond) ? Level::beyond : choice(key, levels);
  }

  // The one of `choices` that has the name in the field.
  template <class Choices>
  [[nodiscard]] typename Choices::value_type choice(const char* key, const Choices& choices) const {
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
