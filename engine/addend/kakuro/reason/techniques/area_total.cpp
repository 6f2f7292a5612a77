// Take some runs. Their across sums and their down sums count the same open cells, except those
// that stick out: cells whose other run is not taken. So the difference of the two totals gives a
// cell that sticks out alone, or the sum or difference of two.
//
// Think of runs as points, joined by their open cells. Cells that stick out are a cut. To find
// cuts, each loop gets a random label and each cell the exclusive or of the loops through it: a
// cell that is a cut alone has label 0, and two that make one together have equal labels.

#include <fmt/ranges.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "addend/core/lists.hpp"
#include "addend/core/random.hpp"
#include "addend/kakuro/reason/phrases.hpp"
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

std::vector<Labelled> label_cells(const Position& position) {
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
  for (RunIndex root = 1; root < runs.limit(); ++root) {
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
  std::vector area{start};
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

std::string total_of(const Position& position, std::span<const RunIndex> area,
                     Direction direction) {
  std::vector<int> terms;
  for (const RunIndex run : area)
    if (position.runs()[run].direction == direction) terms.push_back(position.remainder(run).left);
  const int total = std::accumulate(terms.begin(), terms.end(), 0);
  return terms.size() == 1 ? std::to_string(total)
                           : fmt::format("{} = {}", fmt::join(terms, " + "), total);
}

}  // namespace

std::optional<Step> find_area_total(const Position& position, Budget& budget) {
  budget.spend(3 * Work{position.open_count()});
  const auto cells = label_cells(position);
  std::optional<Step> best;
  const auto consider = [&](std::span<const CellIndex> cut) {
    const auto cost = [](const Step& step) {
      return std::pair(step.group.size(), step.runs.size());
    };
    for (const RunIndex start : position.runs().through(cut[0]))
      if (auto step = step_for(position, cut, start); step && (!best || cost(*step) < cost(*best)))
        best = std::move(step);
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
  return best;
}

std::string say_area_total(const Step& step, const Position& position) {
  std::vector<CellIndex> inside;
  for (const CellIndex cell : cited_cells(step, position.runs()))
    if (position.open(cell) && !std::ranges::contains(step.group, cell)) inside.push_back(cell);
  std::array<std::string, 2> extras;
  for (const Direction direction : {across, down}) {
    std::vector<CellIndex> cells;
    for (const CellIndex cell : step.group)
      if ((sign(position, step.runs, cell) > 0) == (direction == across)) cells.push_back(cell);
    if (!cells.empty()) extras[direction] = ", counting " + cell_names(position, cells) + " too";
  }
  const std::string totals = fmt::format(
      "Add up the open cells {} both ways. What is left of their across sums is {}{}. What is left "
      "of their down sums is {}{}.",
      cell_names(position, inside), total_of(position, step.runs, across), extras[across],
      total_of(position, step.runs, down), extras[down]);
  const std::string first = cell_name(position, step.group.front());
  if (step.digit != 0)
    return fmt::format("{} The difference, {}, is {}.", totals, step.digit, first);

  const std::string second = cell_name(position, step.group.back());
  const int first_sign = sign(position, step.runs, step.group.front());
  const int total = surplus(position, step.runs) * first_sign;
  const std::string relation = first_sign == sign(position, step.runs, step.group.back())
                                   ? fmt::format("{} and {} add up to {}", first, second, total)
                               : total == 0
                                   ? fmt::format("{} and {} are equal", first, second)
                                   : fmt::format("{} is {} {} than {}", first, std::abs(total),
                                                 total > 0 ? "more" : "less", second);
  return fmt::format("{} So {}, and {}.", totals, relation, what_goes(step, position));
}

}  // namespace addend::kakuro
