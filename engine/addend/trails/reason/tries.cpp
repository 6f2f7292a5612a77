#include "addend/trails/reason/tries.hpp"

#include <algorithm>
#include <map>

namespace addend::trails {
namespace {

// Far more than anyone would try by hand.
constexpr std::size_t most_paths = 300;

// The paths through a cell, grown at both ends.
class Paths {
 public:
  struct Fate {
    bool finishes = false;
    std::uint64_t totals = 0;  // A bit for each that it or a longer one has.
  };

  Paths(const Board& board, Cells free) : board_(board), free_(free), geometry_(board.size) {}

  std::map<Line, Fate> fates;

  static Line facing_forward(Line path) {
    if (path.back() < path.front()) std::ranges::reverse(path);
    return path;
  }

  Fate grow(Line path) {
    path = facing_forward(std::move(path));
    if (const auto known = fates.find(path); known != fates.end()) return known->second;
    if (fates.size() > most_paths) return {};
    const Cells cells = Cells::of(path);
    const int sum = board_.sum(cells);
    Fate& fate = fates[path];
    fate = {sum == board_.rules.target && std::ssize(path) >= board_.rules.min_length,
            std::uint64_t{1} << sum};
    for (int end = 0; end < 2; ++end, std::ranges::reverse(path))
      (geometry_.around(Cells::only(path.back())) & (free_ - cells)).for_each([&](CellIndex next) {
        if (sum + board_.digits[next] > board_.rules.target) return;
        Line longer = path;
        longer.push_back(next);
        const Fate further = grow(std::move(longer));
        fate.finishes |= further.finishes;
        fate.totals |= further.totals;
      });
    return fate;
  }

 private:
  const Board& board_;
  Cells free_;
  Geometry geometry_;
};

// Counts what `Paths` would list, without the cost of listing it. A path is two arms from the cell,
// and is counted with the arm that starts on the lower side first.
class PathCount {
 public:
  PathCount(const Board& board, Cells free, CellIndex cell, int most)
      : board_(board), free_(free - Cells::only(cell)), cell_(cell), most_(most) {
    const int room = board.rules.target - board.digits[cell];
    for (int side = 0; side < sides; ++side)
      step(cell, side, room, [&](CellIndex next, int left) { grow_arm(next, left, side + 1); });
  }

  int count = 1;

 private:
  static constexpr int sides = 4;

  void step(CellIndex from, int side, int room, auto go_on) {
    constexpr std::array<Spot, sides> shifts{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};
    const auto [row, col] = board_.size.spot(from);
    const Spot to{row + shifts[side].row, col + shifts[side].col};
    if (count > most_ || !board_.size.holds(to)) return;
    const CellIndex next = board_.size.index(to);
    if (!free_.has(next) || board_.digits[next] > room) return;
    ++count;
    free_.remove(next);
    go_on(next, room - board_.digits[next]);
    free_.add(next);
  }

  // A second arm may start on the sides from `spare_side` on.
  void grow_arm(CellIndex end, int room, int spare_side) {
    for (int side = 0; side < sides; ++side) {
      step(end, side, room, [&](CellIndex next, int left) { grow_arm(next, left, spare_side); });
      if (side >= spare_side)
        step(cell_, side, room, [&](CellIndex next, int left) { grow_arm(next, left, sides); });
    }
  }

  const Board& board_;
  Cells free_;
  CellIndex cell_;
  int most_;
};

}  // namespace

int count_part_lines(const Board& board, Cells free, CellIndex cell, int most) {
  return PathCount(board, free, cell, most).count;
}

std::optional<std::vector<Try>> failed_tries(const Board& board, Cells free, CellIndex cell) {
  Paths paths(board, free);
  paths.grow({cell});
  if (paths.fates.size() > most_paths) return std::nullopt;
  const auto has_failed = [&](Line part) {
    return std::ranges::contains(part, cell) &&
           !paths.fates.at(Paths::facing_forward(std::move(part))).finishes;
  };
  std::vector<Try> tries;
  for (const auto& [path, fate] : paths.fates) {
    if (fate.finishes || has_failed({path.begin() + 1, path.end()}) ||
        has_failed({path.begin(), path.end() - 1}))
      continue;
    Try& one = tries.emplace_back(path);
    if (path.back() == cell) std::ranges::reverse(one.path);
    for (int total = board.sum(Cells::of(path)) + 1; total <= board.rules.target; ++total)
      if (((fate.totals >> total) & 1) != 0) one.totals.push_back(total);
  }
  std::ranges::stable_sort(tries, {}, [](const Try& one) { return one.path.size(); });
  return tries;
}

}  // namespace addend::trails
