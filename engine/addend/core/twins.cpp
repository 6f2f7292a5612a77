// Comparing every pair would be slow. So a grid's digits are dealt into one more share than twins
// may have differences: twins then agree in some whole share, and shares can be looked up.

#include "addend/core/twins.hpp"

#include <algorithm>

#include "addend/core/random.hpp"

namespace addend {
namespace {

// A quarter, less one, so that the few patterns of the smallest grids still have many puzzles.
int most_differences(std::size_t digits) { return std::max(static_cast<int>(digits / 4) - 1, 0); }

struct View {
  std::string pattern;
  std::string digits;
};

// The eight ways to turn and flip a grid, without its empty edges.
std::vector<View> views_of(Size size, std::span<const std::uint8_t> digits) {
  Spot first{size.rows, size.cols};
  Spot last;
  for (int cell = 0; cell < size.cells(); ++cell)
    if (const auto [row, col] = size.spot(cell); digits[cell] != 0) {
      first = {std::min(first.row, row), std::min(first.col, col)};
      last = {std::max(last.row, row), std::max(last.col, col)};
    }
  const Size used{last.row - first.row + 1, last.col - first.col + 1};
  std::vector<View> views(8);
  for (int way = 0; way < 8; ++way) {
    const Size turned = way < 4 ? used : Size{used.cols, used.rows};
    for (int down = 0; down < turned.rows; ++down) {
      for (int along = 0; along < turned.cols; ++along) {
        const auto [row, col] = way < 4 ? Spot{down, along} : Spot{along, down};
        const int digit = digits[size.index({way % 2 == 0 ? first.row + row : last.row - row,
                                             way % 4 < 2 ? first.col + col : last.col - col})];
        views[way].pattern += digit != 0 ? '.' : '#';
        if (digit != 0) views[way].digits += static_cast<char>(digit);
      }
      views[way].pattern += '\n';
    }
  }
  return views;
}

const View& upright_of(const std::vector<View>& views) {
  return *std::ranges::min_element(views, {}, &View::pattern);
}

std::vector<std::uint64_t> shares_of(std::size_t pattern, const std::string& digits) {
  std::vector<std::uint64_t> shares(most_differences(digits.size()) + 1);
  for (std::size_t share = 0; share < shares.size(); ++share) {
    Random hash = Random(pattern).with(share);
    for (std::size_t place = share; place < digits.size(); place += shares.size())
      hash = hash.with(digits[place]);
    shares[share] = hash.next();
  }
  return shares;
}

}  // namespace

std::optional<Twins::Twin> Twins::twin_of(const Grid& grid) const {
  for (const std::uint64_t share : shares_of(grid.pattern, grid.digits)) {
    const auto found = places_by_share_.find(share);
    if (found == places_by_share_.end()) continue;
    for (const std::size_t place : found->second) {
      const Grid& earlier = grids_[place];
      if (earlier.pattern != grid.pattern) continue;
      int differences = 0;
      for (std::size_t cell = 0; cell < grid.digits.size(); ++cell)
        differences += earlier.digits[cell] != grid.digits[cell] ? 1 : 0;
      if (differences <= most_differences(grid.digits.size())) return Twin{place, differences};
    }
  }
  return std::nullopt;
}

std::optional<Twins::Twin> Twins::find(const Likeness& grid) const {
  const std::vector<View> views = views_of(grid.size, grid.digits);
  const View& upright = upright_of(views);
  const auto known = patterns_.find(upright.pattern + std::to_string(grid.kind));
  if (known == patterns_.end()) return std::nullopt;
  for (const View& view : views)
    if (view.pattern == upright.pattern)
      if (const auto twin = twin_of({known->second, view.digits})) return twin;
  return std::nullopt;
}

void Twins::add(const Likeness& grid) {
  const std::vector<View> views = views_of(grid.size, grid.digits);
  const View& upright = upright_of(views);
  const std::size_t pattern =
      patterns_.try_emplace(upright.pattern + std::to_string(grid.kind), patterns_.size())
          .first->second;
  for (const std::uint64_t share : shares_of(pattern, upright.digits))
    places_by_share_[share].push_back(grids_.size());
  grids_.push_back({pattern, upright.digits});
}

std::optional<Twins::Twin> Twins::add_if_new(const Likeness& grid) {
  const auto twin = find(grid);
  if (!twin) add(grid);
  return twin;
}

}  // namespace addend
