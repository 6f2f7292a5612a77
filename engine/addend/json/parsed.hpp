#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "addend/core/error.hpp"
#include "addend/core/text.hpp"

namespace addend::json {

// A value that has been read. It points into its Document.
class Parsed {
 public:
  enum class Type : std::uint8_t { null, flag, number, text, list, object };

  Type type = Type::null;
  std::size_t size = 0;  // Of a list.
  double number = 0;     // 1 or 0 for a flag.
  std::string_view text;

  // None unless it is a list.
  [[nodiscard]] std::vector<Parsed> items() const;
  // None unless it is an object.
  [[nodiscard]] std::vector<std::pair<std::string_view, Parsed>> fields() const;
  // Null if there is no such field.
  [[nodiscard]] Parsed operator[](std::string_view key) const;
  explicit operator bool() const { return type != Type::null; }

  [[nodiscard]] std::optional<int> whole(int low, int high) const {
    const bool fits = type == Type::number && number >= low && number <= high &&
                      number == static_cast<int>(number);
    return fits ? std::optional(static_cast<int>(number)) : std::nullopt;
  }
  // As JSON, or "an array" or "an object".
  [[nodiscard]] std::string spelled() const;

 private:
  friend struct Parsers;

  bool quick_ = false;
  std::array<std::uintptr_t, 2> place_{};
};

class Document {
 public:
  // An error gives the line and the column.
  static Result<Document> parse(Passage passage);

  [[nodiscard]] const Parsed& root() const { return root_; }

 private:
  std::shared_ptr<void> memory_;
  Parsed root_;
};

}  // namespace addend::json
