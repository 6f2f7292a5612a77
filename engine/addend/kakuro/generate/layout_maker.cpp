#include "addend/kakuro/generate/layout_maker.hpp"

#include <algorithm>
#include <iterator>

namespace addend::kakuro {
namespace {

constexpr int fault_cost = 40;
// Black cells would otherwise gather at the edge, where they cut no run in two.
constexpr int edge_cost = 10;
constexpr int sweeps = 8;

// In percent of the inner cells, and tenths of a cell.
struct Standard {
  int least_white;
  int usual_white;
  int most_white;
  int least_mean_run;
};

Standard standard_for(const LayoutMaker::Brief& brief) {
  const bool short_runs = brief.max_run <= 4;
  if (std::min(brief.size.rows, brief.size.cols) < 9) return {56, short_runs ? 72 : 78, 100, 0};
  if (brief.gentle) return {60, short_runs ? 66 : 70, 80, 26};
  return {65, short_runs ? 69 : 72, 80, 30};
}

int inner_cells(Size size) { return (size.rows - 1) * (size.cols - 1); }

}  // namespace

// Short runs and symmetry leave some shapes with no layout that meets the standard, or with too few
// to find. Apart from the first rule, these were found by trying each shape.
bool LayoutMaker::can_draw(const Brief& brief) {
  const auto [rows, cols] = brief.size;
  if (brief.symmetry == Symmetry::half_turn)
    return brief.max_run > 4 || std::min(rows, cols) != 6 || std::max(rows, cols) != 8;
  if (brief.symmetry == Symmetry::none) return true;
  // In so narrow a grid, every mirrored row has its second inner cell white.
  if (cols <= 6) return rows - 1 <= std::min(brief.max_run, 8);
  if (brief.max_run > 5 || rows == 5 || rows == 7) return true;
  if (cols == 9 || (cols == 11 && rows > 9) || (cols > 7 && cols % 2 == 1 && rows > 40))
    return false;
  return brief.max_run == 5 || rows < 9 || cols == 7 || (brief.gentle && rows <= 40);
}

LayoutMaker::Brief brief_for(const GenerateOptions& options) {
  const bool easy = options.level == Level::easy;
  const int usual = easy ? 4 : options.level == Level::medium ? 6 : 9;
  LayoutMaker::Brief brief{options.size, options.symmetry, options.max_run.value_or(usual), easy};
  // A default gives way to the shape that was asked for.
  while (!options.max_run && brief.max_run < 9 && !LayoutMaker::can_draw(brief)) ++brief.max_run;
  return brief;
}

int LayoutMaker::image(int cell) const {
  const Spot far{brief_.size.rows - 1, brief_.size.cols - 1};
  switch (brief_.symmetry) {
    case Symmetry::half_turn: return pattern_.cell({1, 1}) + pattern_.cell(far) - cell;
    case Symmetry::mirror: return cell + brief_.size.cols - (2 * pattern_.spot(cell).col);
    case Symmetry::none: break;
  }
  return cell;
}

// Tuned to the lengths in published puzzles, where nearly half of all runs have two cells. With no
// long runs to make up for them, that many would pull the mean too low.
int LayoutMaker::run_cost(int length) const {
  if (length == 1) return fault_cost;
  if (length == 2) return brief_.max_run > 4 ? -4 : brief_.gentle ? 2 : 8;
  return (5 * std::max(0, std::min(length, brief_.max_run) - 4)) +
         (fault_cost * std::max(0, length - brief_.max_run));
}

// Returns how much worse the pattern has become.
int LayoutMaker::flip(int cell) {
  const int surplus = pattern_.whites() - wanted_whites_;
  int blackening = (fault_cost * pattern_.black_blocks(cell)) -
                   std::clamp(400 * surplus / inner_cells(brief_.size), -20, 20);
  for (const int step : pattern_.steps()) {
    if (!pattern_.inner(cell - step) || !pattern_.inner(cell + step)) blackening += edge_cost;
    const int before = pattern_.whites_beyond(cell, -step);
    const int after = pattern_.whites_beyond(cell, step);
    blackening += run_cost(before) + run_cost(after) - run_cost(before + 1 + after);
  }
  pattern_.flip(cell);
  return pattern_.white(cell) ? -blackening : blackening;
}

void LayoutMaker::try_move(int cell, int heat, Random& random) {
  std::array<int, 4> moved;  // Up to two cells and their images.
  int count = 0;
  const auto add = [&](int chosen) {
    moved[count++] = chosen;
    if (image(chosen) != chosen) moved[count++] = image(chosen);
  };
  add(cell);
  const int step = random.pick(pattern_.steps());
  const int neighbour = cell + (random.percent(50) ? step : -step);
  if (random.percent(50) && pattern_.inner(neighbour) && neighbour != image(cell)) add(neighbour);

  const std::span cells(moved.data(), count);
  int worse = 0;
  for (const int chosen : cells) worse += flip(chosen);
  for (const int chosen : cells) pattern_.flip(chosen);
  if (worse > random.tolerance(heat) * (brief_.symmetry == Symmetry::none ? 1 : 2)) return;
  for (std::size_t done = 0; done < cells.size(); ++done) {
    if (!pattern_.stays_joined(cells[done])) {
      for (const int chosen : cells.first(done)) pattern_.flip(chosen);
      return;
    }
    pattern_.flip(cells[done]);
  }
}

void LayoutMaker::anneal(std::span<const int> cells, Random& random, Budget& budget) {
  for (int sweep = sweeps; sweep > 0; --sweep)
    for (auto left = cells.size(); left > 0; --left)
      try_move(random.pick(cells), 2 + (12 * sweep / sweeps), random);
  budget.spend(4 * sweeps * std::ssize(cells));
}

bool LayoutMaker::faulty(int cell) const {
  if (!pattern_.white(cell)) return pattern_.black_blocks(cell) > 0;
  return std::ranges::any_of(pattern_.steps(), [&](int step) {
    const int length = pattern_.whites_beyond(cell, -step) + 1 + pattern_.whites_beyond(cell, step);
    return length == 1 || length > brief_.max_run;
  });
}

// Anneals around the cells that break a rule. False if some still do.
bool LayoutMaker::mend(Random& random, Budget& budget) {
  const auto [right, below] = pattern_.steps();
  for (int round = 0; round < 40 + std::ssize(half_) && !budget.spent(); ++round) {
    faults_.clear();
    std::ranges::copy_if(half_, std::back_inserter(faults_),
                         [&](int cell) { return faulty(cell); });
    budget.spend(std::ssize(half_));
    if (faults_.empty()) return true;
    for (const int fault : faults_)
      for (int tries = 0; tries < 100 && faulty(fault); ++tries) {
        int near = fault + (right * random.between(-2, 2));
        near += below * random.between(-2, 2);
        if (pattern_.inner(near)) try_move(near, 8 + (2 * (round % 8)), random);
        budget.spend(4);
      }
  }
  return false;
}

bool LayoutMaker::meets_standard() const {
  const auto [rows, cols] = brief_.size;
  int runs = 0;
  std::array<bool, 4> reaches_edge{};
  for (int row = 1; row < rows; ++row)
    for (int col = 1; col < cols; ++col) {
      const int cell = pattern_.cell({row, col});
      if (!pattern_.white(cell)) continue;
      for (const int step : pattern_.steps()) runs += pattern_.white(cell - step) ? 0 : 1;
      const std::array on_edge{row == 1, col == 1, row == rows - 1, col == cols - 1};
      for (int edge = 0; edge < 4; ++edge) reaches_edge[edge] |= on_edge[edge];
    }
  const Standard standard = standard_for(brief_);
  const int whites = pattern_.whites();
  return reaches_edge == std::array{true, true, true, true} &&
         whites * 100 >= standard.least_white * inner_cells(brief_.size) &&
         whites * 100 <= standard.most_white * inner_cells(brief_.size) &&
         whites * 20 >= standard.least_mean_run * runs;
}

std::optional<Puzzle> LayoutMaker::draw(const Brief& brief, Random& random, Budget& budget) {
  brief_ = brief;
  while (!budget.spent()) {
    pattern_.start(brief.size);
    half_.clear();
    for (int row = 1; row < brief.size.rows; ++row)
      for (int col = 1; col < brief.size.cols; ++col)
        if (const int cell = pattern_.cell({row, col}); cell <= image(cell)) half_.push_back(cell);
    wanted_whites_ = inner_cells(brief.size) * standard_for(brief).usual_white / 100;
    anneal(half_, random, budget);
    if (mend(random, budget) && meets_standard()) return pattern_.layout();
  }
  return std::nullopt;
}

std::optional<Puzzle> LayoutMaker::redraw_near(std::span<const CellIndex> cells, Random& random,
                                               Budget& budget) {
  std::vector<int> window;
  for (const CellIndex cell : cells) window.push_back(pattern_.cell(brief_.size.spot(cell)));
  for (int tries = 0; tries < 4; ++tries) {
    // Black cells thrown in first make the new pattern differ, and lean it towards shorter runs.
    for (const int cell : window)
      if (random.percent(15) && pattern_.white(cell)) try_move(cell, 4 * fault_cost, random);
    anneal(window, random, budget);
    if (mend(random, budget) && meets_standard()) return pattern_.layout();
  }
  return draw(Brief(brief_), random, budget);
}

}  // namespace addend::kakuro
