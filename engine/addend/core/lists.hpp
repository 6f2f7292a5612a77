#pragma once

#include <algorithm>
#include <vector>

namespace addend {

// In order, without repeats.
template <class Item>
std::vector<Item> sorted_once(std::vector<Item> items) {
  std::ranges::sort(items);
  items.erase(std::ranges::unique(items).begin(), items.end());
  return items;
}

}  // namespace addend
