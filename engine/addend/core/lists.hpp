#pragma once

#include <algorithm>
#include <vector>

namespace addend {

// In order, without repeats.
template <class Item>
std::vector<Item> sorted_once(std::vector<Item> items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
  return items;
}

template <class Items, class Item>
bool holds(const Items& items, const Item& item) {
  return std::ranges::find(items, item) != std::ranges::end(items);
}

}  // namespace addend
