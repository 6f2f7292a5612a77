#include "addend/core/region.hpp"

namespace addend {

std::vector<std::vector<Spot>> Region::pieces() const {
  std::vector<std::vector<Spot>> found;
  Region left = *this;
  for (int cell = 0; cell < size.cells(); ++cell) {
    if (!left.cells[cell]) continue;
    left.cells[cell] = false;
    auto& piece = found.emplace_back(1, size.spot(cell));
    for (std::size_t next = 0; next < piece.size(); ++next) {
      const auto [row, col] = piece[next];
      for (const Spot side : {Spot{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}}) {
        if (!left.has(side)) continue;
        left.cells[size.index(side)] = false;
        piece.push_back(side);
      }
    }
  }
  return found;
}

}  // namespace addend
