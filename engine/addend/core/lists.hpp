#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <vector>

namespace addend {

// Each use of the library's sorts adds kilobytes to the module that players download, so all but
// the hottest go through these two.
template <class Items>
void put_in_order(Items& items) {
  std::make_heap(items.begin(), items.end());
  std::sort_heap(items.begin(), items.end());
}

// Items with equal keys keep their order.
template <class Item, class Key>
void order_by(std::vector<Item>& items, Key key) {
  std::vector<std::pair<std::int64_t, std::size_t>> places;
  places.reserve(items.size());
  for (const Item& item : items)
    places.emplace_back(static_cast<std::int64_t>(std::invoke(key, item)), places.size());
  put_in_order(places);
  std::vector<Item> ordered;
  ordered.reserve(items.size());
  for (const auto& place : places) ordered.push_back(std::move(items[place.second]));
  items = std::move(ordered);
}

// In order, without repeats.
template <class Item>
std::vector<Item> sorted_once(std::vector<Item> items) {
  put_in_order(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
  return items;
}

template <class Items, class Item>
bool holds(const Items& items, const Item& item) {
  return std::ranges::find(items, item) != std::ranges::end(items);
}

}  // namespace addend
