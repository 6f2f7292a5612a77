// In a 2x2 block of open cells where three of the four runs have no other open cell, one digit
// settles all four. That leaves few ways to fill it, and marks that none of them uses go.

#include <algorithm>

#include "addend/kakuro/reason/phrases.hpp"
#include "addend/kakuro/reason/techniques.hpp"

namespace addend::kakuro {
namespace {

// Top left, top right, bottom left, bottom right.
using Corners = std::array<CellIndex, 4>;
using Way = std::array<Digit, 4>;

struct Side {
  int from;
  int to;
  Direction direction;
};
constexpr std::array<Side, 4> sides{{{0, 1, across}, {1, 3, down}, {3, 2, across}, {2, 0, down}}};

RunIndex run_of(const Position& position, const Corners& cells, Side side) {
  return position.runs().through(cells[side.from])[side.direction];
}

bool is_pair(const Position& position, RunIndex run) {
  return position.remainder(run).open == 2 && position.remainder(run).has_sum;
}

bool fits(const Position& position, const Corners& cells, const Way& way, Side side) {
  RunView run = position.view(run_of(position, cells, side));
  for (int place = 0; place < run.open; ++place)
    for (const int corner : {side.from, side.to})
      if (run.cells[place] == cells[corner]) run.marks[place] &= Digits::only(way[corner]);
  return run.keep_arrangeable();
}

// Goes round the block by the three pairs, starting after the side that is `loose`.
std::vector<Way> ways_to_fill(const Position& position, const Corners& cells, int loose) {
  std::vector<Way> ways;
  for (const Digit first : position.marks(cells[sides[loose].to])) {
    Way way{};
    way[sides[loose].to] = first;
    for (int turn = 1; turn < 4; ++turn) {
      const Side side = sides[(loose + turn) % 4];
      const int left = position.remainder(run_of(position, cells, side)).left;
      way[side.to] = Digits::only(way[side.from]).partners(left).lowest();
    }
    if (std::ranges::all_of(sides, [&](Side side) { return fits(position, cells, way, side); }))
      ways.push_back(way);
  }
  return ways;
}

// The side that is not a pair, or any if all are. Nothing if two are not.
std::optional<int> loose_side(const Position& position, const Corners& cells) {
  std::optional<int> loose;
  for (int side = 0; side < 4; ++side) {
    if (is_pair(position, run_of(position, cells, sides[side]))) continue;
    if (loose) return std::nullopt;
    loose = side;
  }
  return loose.value_or(3);
}

}  // namespace

std::optional<Step> find_block(const Position& position, Budget& budget) {
  budget.spend(position.open_count());
  const Size size = position.runs().size();
  for (int first = 0; first + size.cols + 1 < size.cells(); ++first) {
    if (!position.open(first) || size.spot(first).col + 1 == size.cols) continue;
    const auto at = [&](int offset) { return static_cast<CellIndex>(first + offset); };
    const Corners cells{at(0), at(1), at(size.cols), at(size.cols + 1)};
    if (!std::ranges::all_of(cells, [&](CellIndex cell) { return position.open(cell); })) continue;
    const auto loose = loose_side(position, cells);
    if (!loose) continue;
    std::array<Digits, 4> used{};
    for (const Way& way : ways_to_fill(position, cells, *loose))
      for (int corner = 0; corner < 4; ++corner) used[corner] |= Digits::only(way[corner]);

    Step step{.technique = Technique::block};
    for (int corner = 0; corner < 4; ++corner)
      if (const Digits going = position.marks(cells[corner]) - used[corner]; !going.empty())
        step.remove.push_back({cells[corner], going});
    if (step.remove.empty() || used[0].empty()) continue;
    step.group.assign(cells.begin(), cells.end());
    for (const Side side : sides) step.runs.push_back(run_of(position, cells, side));
    for (const CellIndex cell : cited_cells(step, position.runs()))
      step.relies_on.push_back({cell, position.crossed_out(cell)});
    return step;
  }
  return std::nullopt;
}

std::string say_block(const Step& step, const Position& position) {
  const Corners cells{step.group[0], step.group[1], step.group[2], step.group[3]};
  std::vector<std::string> ways;
  for (const Way& way : ways_to_fill(position, cells, *loose_side(position, cells)))
    ways.push_back(fmt::format("{} {} over {} {}", way[0], way[1], way[2], way[3]));
  return fmt::format(
      "Try each mark in the 2x2 block from {} to {}: its four sums allow only {}. So {}.",
      cell_name(position, cells[0]), cell_name(position, cells[3]), listed(ways, "or"),
      what_goes(step, position));
}

}  // namespace addend::kakuro
