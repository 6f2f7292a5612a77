#pragma once

#include <cstdint>
#include <vector>

#include "addend/trails/catalogue.hpp"

namespace addend::trails {

// A cover, as indexes into a catalogue.
using Cover = std::vector<int>;

// Searches the ways to cover a catalogue's cells. It branches on the cell with the fewest lines,
// takes separate areas one by one, and remembers each area's result. Once the budget is spent,
// results are only what had been found by then.
class CoverSearch {
 public:
  // Counts the covers, up to `limit`, that do not use the line `banned`.
  std::int64_t count(const Catalogue& catalogue, std::int64_t limit, Budget& budget,
                     int banned = -1);
  // One of those, by its place in the count.
  Cover cover(std::int64_t which);

  // The cover with the most of the `favourites`, which must not overlap. Empty if there is none.
  Cover keeping_most(const Catalogue& catalogue, std::vector<int> favourites, Budget& budget);

 private:
  void start(const Catalogue& catalogue, Budget& budget);
  [[nodiscard]] bool adds_up(Cells area) const;
  void for_each_choice(Cells area, std::size_t depth, auto visit);
  std::int64_t ways(Cells free, std::size_t depth);
  void collect(Cells free, std::size_t depth, std::int64_t which, Cover& cover);
  int most_kept(Cells free, std::size_t depth);
  void collect_most(Cells free, std::size_t depth, Cover& cover);
  void remember(Cells area, std::int64_t result);

  const Catalogue* catalogue_ = nullptr;
  Budget* budget_ = nullptr;
  std::int64_t limit_ = 0;
  std::vector<int> favourites_;
  CellsMap known_;
  std::vector<LineSet> alive_ = std::vector<LineSet>(most_cells + 2);  // At each depth.
};

}  // namespace addend::trails
