#include "addend/json/request.hpp"

#include <cmath>

namespace addend::json {

std::vector<std::vector<int>> read_lists(const Parsed& lists, std::size_t width, int highest) {
  std::vector<std::vector<int>> found;
  if (lists.type != Parsed::Type::list) Request::refuse("turns", "lists");
  for (const Parsed& list : lists.items()) {
    if (list.type != Parsed::Type::list || (width != 0 && list.items().size() != width))
      Request::refuse("turns", "lists");
    found.emplace_back();
    for (const Parsed& item : list.items()) {
      const auto number = item.whole(0, highest);
      if (!number) Request::refuse("turns", "numbers");
      found.back().push_back(*number);
    }
  }
  return found;
}

void Request::refuse(const char* key, std::string_view wanted) {
  throw Refusal{{ErrorCode::bad_option, fmt::format("\"{}\" must be {}.", key, wanted)}};
}

Parsed Request::operator[](const char* key) const {
  if (!has(key)) refuse(key, "given");
  return object_[key];
}

std::span<const Parsed> Request::list(const char* key) const {
  if ((*this)[key].type != Parsed::Type::list) refuse(key, "a list");
  return object_[key].items();
}

int Request::number(const char* key, int low, int high) const {
  const auto value = (*this)[key].whole(low, high);
  if (!value) refuse(key, fmt::format("a whole number from {} to {}", low, high));
  return *value;
}

std::optional<int> Request::optional_number(const char* key, int low, int high) const {
  return has(key) ? std::optional(number(key, low, high)) : std::nullopt;
}

std::optional<std::int64_t> Request::large_number(const char* key, int low) const {
  if (!has(key)) return std::nullopt;
  const Parsed value = object_[key];
  const bool fits = value.type == Parsed::Type::number && value.number >= low &&
                    value.number <= 1e15 && value.number == std::floor(value.number);
  if (!fits) refuse(key, fmt::format("a whole number from {} to 10^15", low));
  return static_cast<std::int64_t>(value.number);
}

std::string Request::text(const char* key) const {
  if ((*this)[key].type != Parsed::Type::text) refuse(key, "text");
  return std::string(object_[key].text);
}

bool Request::flag(const char* key) const {
  if (has(key) && object_[key].type != Parsed::Type::flag) refuse(key, "true or false");
  return object_[key].number != 0;
}

std::int64_t Request::millis(const char* key) const {
  constexpr double year_9999 = 2.5e14;
  const Parsed value = (*this)[key];
  if (value.type != Parsed::Type::number || value.number < 0 || value.number > year_9999)
    refuse(key, "a time in milliseconds");
  return static_cast<std::int64_t>(value.number);
}

Spot Request::spot(const char* key, Size size) const {
  const auto found = read_spot((*this)[key], size);
  if (!found) refuse(key, "[row, column] within the grid");
  return *found;
}

std::vector<CellIndex> Request::cells(const char* key, Size size) const {
  std::vector<CellIndex> found;
  for (const Parsed& item : list(key)) {
    const auto spot = read_spot(item, size);
    if (!spot) refuse(key, "a list of [row, column] within the grid");
    found.push_back(size.index(*spot));
  }
  return found;
}

std::vector<std::uint8_t> Request::digit_rows(const char* key, Size size) const {
  if (!has(key)) refuse(key, "given");
  return accepted(read_digit_rows(object_, key, size, "a digit"));
}

std::optional<Level> Request::any_level(const char* key) const {
  if (!has(key) || text(key) == "any") return std::nullopt;
  return text(key) == name(Level::beyond) ? Level::beyond : choice(key, levels);
}

}  // namespace addend::json
