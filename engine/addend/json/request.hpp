#pragma once

#include <algorithm>
#include <climits>
#include <optional>
#include <string>

#include "addend/core/budget.hpp"
#include "addend/core/level.hpp"
#include "addend/core/words.hpp"
#include "addend/json/reading.hpp"

namespace addend::json {

// Ends a request from any depth. The service turns it into an error result.
struct Refusal {
  Error error;
};

template <class T>
T accepted(Result<T> result) {
  if (!result) throw Refusal{std::move(result.error())};
  return *std::move(result);
}

// A saved turn, in both games: lists of numbers up to `highest`, each `width` long unless that is
// 0.
std::vector<std::vector<int>> read_lists(const Parsed& lists, std::size_t width, int highest);

// The fields of a request, each checked as it is read.
class Request {
 public:
  explicit Request(Parsed object) : object_(object) {}

  [[nodiscard]] const Parsed& all() const { return object_; }
  [[nodiscard]] bool has(const char* key) const { return static_cast<bool>(object_[key]); }
  [[nodiscard]] Parsed operator[](const char* key) const;
  [[nodiscard]] std::span<const Parsed> list(const char* key) const;
  [[nodiscard]] int number(const char* key, int low = 0, int high = INT_MAX) const;
  [[nodiscard]] std::optional<int> optional_number(const char* key, int low = 0,
                                                   int high = INT_MAX) const;
  // Up to 10^15, which a JavaScript number holds exactly.
  [[nodiscard]] std::optional<std::int64_t> large_number(const char* key, int low = 0) const;
  [[nodiscard]] std::string text(const char* key) const;
  [[nodiscard]] std::string text_or_none(const char* key) const {
    return has(key) ? text(key) : "";
  }
  [[nodiscard]] bool flag(const char* key) const;
  [[nodiscard]] std::int64_t millis(const char* key) const;
  [[nodiscard]] Spot spot(const char* key, Size size) const;
  [[nodiscard]] std::vector<CellIndex> cells(const char* key, Size size) const;
  [[nodiscard]] std::vector<std::uint8_t> digit_rows(const char* key, Size size) const;
  [[nodiscard]] Work budget() const { return large_number("budget").value_or(default_budget); }
  [[nodiscard]] std::optional<Level> any_level(const char* key) const;

  // The one of `choices` that has the name in the field.
  template <class Choices>
  [[nodiscard]] Choices::value_type choice(const char* key, const Choices& choices) const {
    for (const auto one : choices)
      if (name(one) == lowered(text(key))) return one;
    std::vector<std::string> names(choices.size());
    std::ranges::transform(choices, names.begin(), [](auto one) { return name(one); });
    refuse(key, listed(names, "or"));
  }

  [[noreturn]] static void refuse(const char* key, std::string_view wanted);

 private:
  Parsed object_;
};

}  // namespace addend::json
