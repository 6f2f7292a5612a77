#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "addend/core/grid.hpp"

namespace addend {

// Grids of digits, no two of which a solver would take for the same. Two are twins if, however
// turned, flipped or bordered, they have one pattern and about three quarters of their digits.
class Twins {
 public:
  struct Twin {
    std::size_t place;  // Among those that were added.
    int differences;
  };

  // 0 is no digit. Grids of another `kind` are never twins.
  struct Likeness {
    Size size;
    std::span<const std::uint8_t> digits;
    int kind = 0;
  };

  [[nodiscard]] bool empty() const { return grids_.empty(); }
  [[nodiscard]] std::optional<Twin> find(const Likeness& grid) const;
  void add(const Likeness& grid);
  // Gives the twin, if that keeps it out.
  std::optional<Twin> add_if_new(const Likeness& grid);

 private:
  struct Grid {
    std::size_t pattern;
    std::string digits;
  };

  [[nodiscard]] std::optional<Twin> twin_of(const Grid& grid) const;

  std::map<std::string, std::size_t> patterns_;
  std::vector<Grid> grids_;
  std::unordered_map<std::uint64_t, std::vector<std::uint32_t>> places_by_share_;
};

}  // namespace addend
