#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "addend/core/error.hpp"
#include "addend/core/text.hpp"

namespace addend::json {

// A value that has been read. It points into its Document.
struct Parsed {
  enum class Type : std::uint8_t { null, flag, number, text, list, object };

  Type type = Type::null;
  double number = 0;      // 1 or 0 for a flag.
  std::string_view text;  // Also the spelling of a number that is not a small whole one.
  std::string_view key;   // If it is a field of an object.
  const Parsed* parts = nullptr;
  std::size_t part_count = 0;

  // None unless it is a list.
  [[nodiscard]] std::span<const Parsed> items() const {
    return {parts, type == Type::list ? part_count : 0};
  }
  // None unless it is an object.
  [[nodiscard]] std::span<const Parsed> fields() const {
    return {parts, type == Type::object ? part_count : 0};
  }
  // Null if there is no such field.
  [[nodiscard]] Parsed operator[](std::string_view wanted) const;
  explicit operator bool() const { return type != Type::null; }

  [[nodiscard]] std::optional<int> whole(int low, int high) const {
    const bool fits = type == Type::number && number >= low && number <= high &&
                      number == static_cast<int>(number);
    return fits ? std::optional(static_cast<int>(number)) : std::nullopt;
  }
  // A number, a flag or null as JSON; or else "an array" or "an object".
  [[nodiscard]] std::string spelled() const;
};

class Document {
 public:
  // An error gives the line and the column. A list named `unwanted` may come out empty, to save
  // time.
  static Result<Document> parse(Passage passage, std::string_view unwanted = {});
  [[nodiscard]] const Parsed& root() const { return root_; }

 private:
  std::shared_ptr<void> memory_;
  Parsed root_;
};

}  // namespace addend::json
