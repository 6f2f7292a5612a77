// In a 2x2 block of open cells where three of the four runs have no other open cell, one digit
// settles all four. That leaves few ways to fill it, and marks that none of them uses go.

#include <algorithm>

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

// By what can be seen at a glance: both digits are marks, and lie in one set of the run.
bool fits(const Position& position, const Corners& cells, const Way& way, Side side) {
  const Digits both = Digits::only(way[side.from]) | Digits::only(way[side.to]);
  const Remainder& run = position.remainder(run_of(position, cells, side));
  return position.marks(cells[side.to]).has(way[side.to]) && both.several() &&
         (!run.has_sum ||
          std::ranges::any_of(run.sets(), [&](Digits set) { return both.within(set); }));
}

bool works(const Position& position, const Corners& cells, const Way& way) {
  return std::ranges::all_of(sides, [&](Side side) { return fits(position, cells, way, side); });
}

// Goes round the block by the three pairs, starting after the side that is `loose`.
std::vector<Way> ways_to_try(const Position& position, const Corners& cells, int loose) {
  std::vector<Way> ways;
  for (const Digit first : position.marks(cells[sides[loose].to])) {
    Way& way = ways.emplace_back();
    way[sides[loose].to] = first;
    for (int turn = 1; turn < 4; ++turn) {
      const Side side = sides[(loose + turn) % 4];
      const int left = position.remainder(run_of(position, cells, side)).left;
      way[side.to] = Digits::only(way[side.from]).partners(left).lowest();
    }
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

std::vector<Step> find_blocks(const Position& position, std::span<const RunIndex> among,
                              Budget& budget) {
  budget.spend(std::ssize(among));
  const Size size = position.runs().size();
  std::vector<CellIndex> firsts;
  for (const RunIndex index : among)
    if (const Run& run = position.runs()[index]; run.direction == across)
      for (int place = 0; place + 1 < run.length; ++place)
        if (position.open(run.cell(place))) firsts.push_back(run.cell(place));
  std::vector<Step> steps;
  for (const int first : firsts) {
    if (first + size.cols >= size.cells()) continue;
    const auto at = [&](int offset) { return static_cast<CellIndex>(first + offset); };
    const Corners cells{at(0), at(1), at(size.cols), at(size.cols + 1)};
    if (!std::ranges::all_of(cells, [&](CellIndex cell) { return position.open(cell); })) continue;
    const auto loose = loose_side(position, cells);
    if (!loose) continue;
    std::array<Digits, 4> used{};
    for (const Way& way : ways_to_try(position, cells, *loose))
      if (works(position, cells, way))
        for (int corner = 0; corner < 4; ++corner) used[corner] |= Digits::only(way[corner]);

    Step step{.technique = Technique::block};
    for (int corner = 0; corner < 4; ++corner)
      if (const Digits going = position.marks(cells[corner]) - used[corner]; !going.empty())
        step.remove.push_back({cells[corner], going});
    if (step.remove.empty() || used[0].empty()) continue;
    step.group.assign(cells.begin(), cells.end());
    for (const Side side : sides) step.runs.push_back(run_of(position, cells, side));
    for (const CellIndex cell : cells) step.relies_on.push_back({cell, position.crossed_out(cell)});
    steps.push_back(std::move(step));
  }
  return steps;
}

// The cells and their digits are given in the order in which they are settled.
Said say_block(const Step& step, const Names& names) {
  const Position& position = names.position;
  const Corners cells{step.group[0], step.group[1], step.group[2], step.group[3]};
  const int loose = *loose_side(position, cells);
  const auto going_round = [&](const auto& corners) {
    std::vector<int> values;
    for (int turn = 0; turn < 4 && corners[sides[(loose + turn) % 4].to] != 0; ++turn)
      values.push_back(corners[sides[(loose + turn) % 4].to]);
    return values;
  };
  const std::vector<int> order = going_round(cells);
  Chips row{say(wording::order_of_cells, cell_slot("cells", order))};
  std::vector<int> good;
  bool some_lack_marks = false;
  bool some_do_not_fit = false;
  for (const Way& way : ways_to_try(position, cells, loose)) {
    const bool is_good = works(position, cells, way);
    const bool has_marks = std::ranges::equal(
        cells, way, [&](CellIndex cell, Digit digit) { return position.marks(cell).has(digit); });
    some_lack_marks |= !has_marks;
    some_do_not_fit |= has_marks && !is_good;
    if (is_good) good.push_back(as_way(going_round(way)));
    row.chips.push_back({say(wording::way_chip, slot("digits", going_round(way))),
                         is_good ? Chips::State::left : Chips::State::out});
  }
  const Slot run = names(run_of(position, cells, sides[loose])).goal();
  Words words{say(wording::block, cell_slot("cell", order[0]),
                  cell_slot("cells", std::span(order).subspan(1)))};
  if (some_do_not_fit)
    words.push_back(
        say(some_lack_marks ? wording::ways_fail_either : wording::ways_do_not_fit, run));
  else if (some_lack_marks)
    words.push_back(say(wording::ways_lack_marks));
  words.push_back(say(wording::ways_left, slot("ways", good)));
  return {std::move(words), {std::move(row)}};
}

}  // namespace addend::kakuro
