#pragma once

// What the readers of both games share.

#include "addend/core/grid.hpp"
#include "addend/json/parsed.hpp"

namespace addend::json {

// The size of the field `key`, which must be a list of equally long lists.
Result<Size> size_of_rows(const Parsed& object, std::string_view key);
std::optional<Spot> read_spot(const Parsed& value, Size size);
Error unexpected(const Parsed& value, std::string_view key, Spot spot, std::string_view wanted);
Result<void> check_rows(const Parsed& object, std::string_view key, Size size);

// One item for each cell, from the rows under `key`. None if there is no such field.
template <class Item, class Read>
Result<std::vector<Item>> read_rows(const Parsed& object, std::string_view key, Size size,
                                    Read read, std::string_view wanted) {
  std::vector<Item> items;
  const Parsed rows = object[key];
  if (!rows) return items;
  if (const auto fits = check_rows(object, key, size); !fits) return fail(fits.error());
  items.reserve(size.cells());
  for (const Parsed& row : rows.items())
    for (const Parsed& value : row.items()) {
      const std::optional<Item> item = read(value, items.size());
      if (!item)
        return fail(unexpected(value, key, size.spot(static_cast<int>(items.size())), wanted));
      items.push_back(*item);
    }
  return items;
}

// Rows of 0 to 9.
Result<std::vector<std::uint8_t>> read_digit_rows(const Parsed& object, std::string_view key,
                                                  Size size, std::string_view wanted);

}  // namespace addend::json
