// Take some runs. Their across sums and their down sums count the same open cells, except those
// that stick out: cells whose other run is not taken. So the difference of the two totals gives a
// cell that sticks out alone, or the sum or difference of two.
//
// Think of runs as points, joined by their open cells. Cells that stick out are a cut. To find
// cuts, each loop gets a random label and each cell the exclusive or of the loops through it: a
// cell that is a cut alone has label 0, and two that make one together have equal labels.

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "addend/core/lists.hpp"
#include "addend/core/random.hpp"
#include "addend/kakuro/reason/techniques.hpp"

namespace addend::kakuro {
namespace {

// More are too many to add up in the head.
constexpr std::size_t most_runs = 12;

struct Labelled {
  std::uint64_t label;
  CellIndex cell;

  auto operator<=>(const Labelled&) const = default;
};

std::vector<Labelled> label_cells(const Position& position, std::span<const RunIndex> roots) {
  const Runs& runs = position.runs();
  struct Reached {
    RunIndex run;
    int by;  // A cell, or -1.
  };
  std::vector<Labelled> cells;
  std::vector<Reached> tree;
  std::vector<std::uint64_t> loops(runs.limit());
  std::vector<std::uint8_t> seen(runs.limit());  // 1 when reached, 2 when done.
  Random random(0);
  for (const RunIndex root : roots) {
    if (seen[root] != 0 || position.remainder(root).open == 0) continue;
    tree.push_back({root, -1});
    for (std::size_t next = tree.size() - 1; next < tree.size(); ++next) {
      const RunIndex run = tree[next].run;
      seen[run] = 2;
      for (const CellIndex cell : runs[run]) {
        const RunIndex crossing = runs.crossing(runs[run], cell);
        if (!position.open(cell) || seen[crossing] == 2) continue;
        if (std::exchange(seen[crossing], 1) == 0) {
          tree.push_back({crossing, cell});
          continue;
        }
        cells.push_back({random.next(), cell});
        loops[run] ^= cells.back().label;
        loops[crossing] ^= cells.back().label;
      }
    }
  }
  for (auto branch = tree.rbegin(); branch != tree.rend(); ++branch) {
    if (branch->by < 0) continue;
    cells.push_back({loops[branch->run], static_cast<CellIndex>(branch->by)});
    loops[runs.crossing(runs[branch->run], branch->by)] ^= loops[branch->run];
  }
  std::ranges::sort(cells);
  return cells;
}

// The runs that can be reached from `start` without passing the cut. Empty if there are too many.
std::vector<RunIndex> area_from(const Position& position, RunIndex start,
                                std::span<const CellIndex> cut) {
  const Runs& runs = position.runs();
  std::vector<RunIndex> area;
  area.reserve(most_runs + longest_run);
  area.push_back(start);
  for (std::size_t next = 0; next < area.size(); ++next) {
    const Run& run = runs[area[next]];
    if (area.size() > most_runs || run.sum == 0) return {};
    for (const CellIndex cell : run)
      if (position.open(cell) && !std::ranges::contains(cut, cell) &&
          !std::ranges::contains(area, runs.crossing(run, cell)))
        area.push_back(runs.crossing(run, cell));
  }
  return area;
}

// Across less down, which is the cells that stick out of across runs less those of down runs.
int surplus(const Position& position, std::span<const RunIndex> area) {
  int total = 0;
  for (const RunIndex run : area)
    total += position.remainder(run).left * (position.runs()[run].direction == across ? 1 : -1);
  return total;
}

int sign(const Position& position, std::span<const RunIndex> area, CellIndex cell) {
  const auto [row, column] = position.runs().through(cell);
  return int{std::ranges::contains(area, row)} - int{std::ranges::contains(area, column)};
}

// The marks of either cell that no mark of the other makes `total` with.
std::vector<Mark> marks_that_fail(const Position& position, std::span<const CellIndex> cut,
                                  std::array<int, 2> signs, int total) {
  std::vector<Mark> failing;
  for (int side = 0; side < 2; ++side) {
    Digits going;
    for (const Digit digit : position.marks(cut[side])) {
      const int other = (total - (signs[side] * digit)) * signs[1 - side];
      if (other < 1 || other > 9 || !position.marks(cut[1 - side]).has(other))
        going |= Digits::only(digit);
    }
    if (!going.empty()) failing.push_back({cut[side], going});
  }
  return failing;
}

std::optional<Step> step_for(const Position& position, std::span<const CellIndex> cut,
                             RunIndex start) {
  const std::vector<RunIndex> area = area_from(position, start, cut);
  if (area.size() <= cut.size()) return std::nullopt;
  const std::array signs{sign(position, area, cut.front()), sign(position, area, cut.back())};
  if (signs[0] == 0 || signs[1] == 0) return std::nullopt;
  const int total = surplus(position, area);
  Step step{.technique = Technique::area_total,
            .group = {cut.begin(), cut.end()},
            .runs = sorted_once(area)};
  if (cut.size() == 1) {
    if (total * signs[0] < 1 || total * signs[0] > 9 ||
        !position.marks(cut[0]).has(total * signs[0]))
      return std::nullopt;
    step.cell = cut[0];
    step.digit = total * signs[0];
    return step;
  }
  step.remove = marks_that_fail(position, cut, signs, total);
  for (const CellIndex cell : cut) step.relies_on.push_back({cell, position.crossed_out(cell)});
  return step.remove.empty() ? std::nullopt : std::optional(step);
}

// What one direction's sums count, and those sums as chips.
void add_total(const Step& step, const Position& position, Direction direction, Said& said) {
  int total = 0;
  Chips row;
  for (const RunIndex index : step.runs) {
    const Run& run = position.runs()[index];
    if (run.direction != direction) continue;
    const int placed = position.remainder(index).placed.sum();
    total += run.sum - placed;
    row.chips.push_back({say(placed == 0 ? wording::whole_sum_chip : wording::part_sum_chip,
                             slot("sum", run.sum), slot("placed", placed))});
  }
  row.title = say(direction == across ? wording::across_total : wording::down_total);
  said.chips.push_back(std::move(row));

  std::vector<CellIndex> extra;
  for (const CellIndex cell : step.group)
    if ((sign(position, step.runs, cell) > 0) == (direction == across)) extra.push_back(cell);
  const Wording& counts =
      direction == across
          ? (extra.empty() ? wording::across_counts_area : wording::across_counts_more)
          : (extra.empty() ? wording::down_counts_area : wording::down_counts_more);
  said.words.push_back(say(counts, phrase_slot("area", say(wording::area)),
                           cell_slot("cells", extra), slot("total", total)));
}

Sentence what_sticks_out(const Step& step, const Position& position) {
  if (step.digit != 0)
    return say(wording::area_gives_digit, cell_slot("cell", step.cell), slot("digit", step.digit));
  const int first_sign = sign(position, step.runs, step.group.front());
  const int total = surplus(position, step.runs) * first_sign;
  if (first_sign == sign(position, step.runs, step.group.back()))
    return say(wording::area_gives_sum, cell_slot("cells", step.group), slot("total", total));
  if (total == 0) return say(wording::area_gives_equals, cell_slot("cells", step.group));
  return say(wording::area_gives_gap, cell_slot("high", step.group[total > 0 ? 0 : 1]),
             slot("gap", std::abs(total)), cell_slot("low", step.group[total > 0 ? 1 : 0]));
}

}  // namespace

std::vector<Step> find_area_totals(const Position& position, std::span<const RunIndex> among,
                                   Budget& budget) {
  const auto cells = label_cells(position, among);
  budget.spend(3 * std::ssize(cells));
  std::vector<Step> steps;
  const auto consider = [&](std::span<const CellIndex> cut) {
    for (const RunIndex start : position.runs().through(cut[0]))
      if (auto step = step_for(position, cut, start)) steps.push_back(std::move(*step));
    budget.spend(10);
  };
  for (auto one = cells.begin(); one != cells.end() && !budget.spent(); ++one) {
    if (one->label == 0) consider(std::array{one->cell});
    for (auto other = one + 1;
         one->label != 0 && other != cells.end() && other->label == one->label; ++other) {
      // Two cells that are all that is left of a run only repeat what that run says.
      const auto& runs = position.runs();
      const auto is_their_pair = [&](RunIndex run) {
        return std::ranges::contains(runs.through(other->cell), run) &&
               position.remainder(run).open == 2;
      };
      if (std::ranges::none_of(runs.through(one->cell), is_their_pair))
        consider(std::array{one->cell, other->cell});
    }
  }
  std::ranges::stable_sort(
      steps, {}, [](const Step& step) { return std::pair(step.group.size(), step.runs.size()); });
  return steps;
}

std::vector<CellIndex> area_of(const Step& step, const Position& position) {
  std::vector<CellIndex> cells = cells_of(step.runs, position.runs());
  std::erase_if(cells, [&](CellIndex cell) {
    return !position.open(cell) || std::ranges::contains(step.group, cell);
  });
  return cells;
}

Said say_area_total(const Step& step, const Names& names) {
  Said said;
  for (const Direction direction : {across, down}) add_total(step, names.position, direction, said);
  said.words.push_back(what_sticks_out(step, names.position));
  if (step.digit == 0) said.words.push_back(say(wording::marks_without_partner));
  return said;
}

}  // namespace addend::kakuro
