#include "addend/kakuro/generate/fairness.hpp"

#include <algorithm>

#include "addend/kakuro/guide/guide.hpp"

namespace addend::kakuro {
namespace {

// So that a large puzzle is not easy but for one step.
constexpr int cells_per_hard_step = 80;
// With more, mending one slog makes another as fast, and the puzzle is never finished.
constexpr int most_steps_of_a_master = 12;
// A smaller grid, in cells, has room for only one hard part.
constexpr int least_cells_for_two_stages = 100;
// Between two stages, this share of the white cells is filled. Above hard, a stage is itself long.
constexpr int percent_between_stages(Level level) { return level == Level::hard ? 8 : 5; }
constexpr int least_cells_between_stages = 4;
constexpr int most_cells_between_stages = 20;
// Mending one slog changes all that follows in a small grid, so there the walk may as well end.
constexpr int cells_for_each_further_slog = 300;

// In steps without a digit.
constexpr int longest_fair_stretch(Level level) {
  return level == Level::hard ? 5 : level == Level::expert ? 8 : 15;
}

}  // namespace

Demand demand_on(const Puzzle& layout, Level level) {
  const auto whites = static_cast<int>(std::ranges::count_if(layout.cells, &Cell::white));
  int times = (whites + cells_per_hard_step - 1) / cells_per_hard_step;
  if (level == Level::master) times = std::min(times, most_steps_of_a_master);
  if (level < Level::hard || layout.size.cells() < least_cells_for_two_stages) return {times};
  return {std::max(times, least_stages),
          std::clamp(whites * percent_between_stages(level) / 100, least_cells_between_stages,
                     most_cells_between_stages)};
}

int Demand::shortfall(const Climb& climb) const {
  return ((span + 1) * std::max(times - climb.times_needed(), 0)) +
         std::max(span - climb.span(), 0);
}

Walk walk_through(const Puzzle& puzzle, const Fill& answer, Level level, Budget& budget) {
  Walk walk;
  if (level < Level::hard) return walk;
  Answers answers(puzzle, {.status = Status::unique, .answer = answer});
  Guide guide(Position(puzzle, {}), answers, level, {});
  const int most_slogs = 1 + (guide.position().open_count() / cells_for_each_further_slog);
  Climb climb(level);
  for (int stretch = 0; std::ssize(walk.slogs) < most_slogs;) {
    const auto step = guide.take_step(budget);
    if (!step) break;
    climb.add(*step);
    if (step->digit != 0 && stretch > longest_fair_stretch(level)) walk.slogs.push_back(step->cell);
    stretch = step->digit != 0 ? 0 : stretch + 1;
  }
  // The shortest way may pass several stalls with one step, so only the stages are asked of it.
  Demand demand = demand_on(puzzle, level);
  demand.times = std::min(demand.times, least_stages);
  walk.has_stages = demand.shortfall(climb) == 0;
  return walk;
}

}  // namespace addend::kakuro
