#include "addend/kakuro/generate/layout_maker.hpp"

#include <algorithm>
#include <bit>
#include <iterator>

#include "addend/kakuro/generate/staircase.hpp"
#include "addend/kakuro/generate/standard.hpp"

namespace addend::kakuro {
namespace {

// Costs and heats are in points. A move that adds one heat of them is taken half the time.
constexpr int fault_cost = 40;
constexpr int lump_cost = 14;
constexpr int clearing_cost = 10;
constexpr int motif_gain = 14;
// A shape is known by its corners, and by a rim that is never broken for two cells together.
constexpr int corner_cost = 50;
constexpr int notch_cost = 30;
// For each hundredth of the cells that is white beyond the hand's wish, or short of it.
constexpr int pull_of_a_percent = 4;
constexpr int most_pull = 20;

constexpr int sweeps = 8;
constexpr int first_heat = 14;
constexpr int last_heat = 2;
constexpr int percent_sliding = 50;
constexpr Work work_of_a_move = 4;

// Mending tries moves within reach of each fault, at a heat that rises and starts again.
constexpr int least_mending_rounds = 16;
constexpr int cells_for_each_further_round = 8;
constexpr int tries_at_a_fault = 60;
constexpr int mending_reach = 2;
constexpr int least_mending_heat = 8;
constexpr int rounds_until_cooling = 8;

constexpr int tries_before_asking_less = 30;

constexpr int redraws_tried = 4;
constexpr int percent_blackened = 15;

}  // namespace

void LayoutMaker::cast_roles(const Sketch& sketch, Symmetry symmetry) {
  const Size size = brief_->size();
  const auto [right, below] = pattern_.steps();
  roles_.assign(pattern_.limit(), {});
  leaders_.clear();
  watched_.clear();
  most_images_ = 1;
  for (int index = 0; index < size.cells(); ++index) {
    const int cell = pattern_.cell(size.spot(index));
    Role& role = roles_[cell];
    role.lengths = brief_->lengths[index];
    role.is_free = sketch.undecided[index];
    if (!pattern_.inner(cell)) continue;
    const auto at_rim = [&](int step) {
      return int{!pattern_.inner(cell - step) || !pattern_.inner(cell + step)};
    };
    const int rims = at_rim(right) + at_rim(below);
    role.black_cost = sketch.puzzle.outline && rims == 2 ? corner_cost : rims * hand_.rim_cost;
    if (role.image == 0 || !brief_->is_blank) watched_.push_back(cell);
    if (role.image != 0) continue;

    std::array<Spot, 8> ring{size.spot(index)};
    int count = 1;
    for (int next = 0; next < count; ++next)
      for (const Symmetry one : {symmetry, hand_.second_symmetry})
        if (const Spot image = image_of(ring[next], one, size);
            !std::ranges::contains(std::span(ring).first(count), image))
          ring[count++] = image;
    for (int next = 0; next < count; ++next)
      roles_[pattern_.cell(ring[next])].image = pattern_.cell(ring[(next + 1) % count]);
    most_images_ = std::max(most_images_, count);
    leaders_.push_back(cell);
  }
}

void LayoutMaker::fix(int cell) {
  for (; roles_[cell].is_free; cell = roles_[cell].image) roles_[cell].is_free = false;
}

void LayoutMaker::fix_corners() {
  for (const int cell : leaders_)
    if (roles_[cell].black_cost == corner_cost) fix(cell);
}

// A setter starts from a long run, and fits the rest around it.
void LayoutMaker::lay_first_run(Random& random) {
  const Size size = brief_->size();
  const bool is_across = size.rows == size.cols || std::min(size.rows, size.cols) > hand_.first_run
                             ? random.percent(50)
                             : size.cols > size.rows;
  const auto [lines, room] = is_across ? size : Size{size.cols, size.rows};
  const int length = std::min(hand_.first_run, brief_->max_run);
  if (length >= room) return;
  const int line = random.between(1, lines - 1);
  const int start = random.between(1, room - length);
  for (int place = start; place < start + length; ++place)
    fix(pattern_.cell(is_across ? Spot{line, place} : Spot{place, line}));
}

// A run that is too long costs more with each cell, so that any cut in it is a gain.
int LayoutMaker::run_cost(int clue, Direction direction, int length) const {
  const unsigned allowed = roles_[clue].lengths[direction] | 1U;
  const int longest = std::bit_width(allowed) - 1;
  if (length > longest) return hand_.run_costs[longest] + (fault_cost * (length - longest));
  return ((allowed >> length) & 1) != 0 ? hand_.run_costs[length] : fault_cost;
}

// Returns how much worse the pattern has become.
int LayoutMaker::flip(int cell) {
  const auto [lumps, slabs, clearings] = pattern_.blocks_at(cell);
  const int pull = pull_of_a_percent *
                   ((100 * pattern_.whites()) - (hand_.percent_white * inner_cells_)) /
                   inner_cells_;
  int blackening = roles_[cell].black_cost + (fault_cost * slabs) + (lump_cost * lumps) -
                   (clearing_cost * clearings) - std::clamp(pull, -most_pull, most_pull);
  const bool is_on_outline = brief_->sketch.puzzle.outline && roles_[cell].black_cost > 0;
  for (const Direction direction : {across, down}) {
    const int step = pattern_.steps()[direction];
    for (const int side : {cell - step, cell + step})
      if (pattern_.black(side))
        blackening += is_on_outline && roles_[side].black_cost > 0 ? notch_cost : hand_.touch_cost;
    const int before = pattern_.whites_beyond(cell, -step);
    const int after = pattern_.whites_beyond(cell, step);
    const int clue = cell - ((before + 1) * step);
    blackening += run_cost(clue, direction, before) + run_cost(cell, direction, after) -
                  run_cost(clue, direction, before + 1 + after);
  }
  if (const int echo = pattern_.cell(hand_.motif) - pattern_.cell({}); echo != 0)
    blackening -=
        motif_gain * (int{pattern_.black(cell - echo)} + int{pattern_.black(cell + echo)});
  pattern_.flip(cell);
  return pattern_.white(cell) ? -blackening : blackening;
}

void LayoutMaker::try_move(int cell, int heat, Random& random) {
  if (!roles_[cell].is_free) return;
  std::array<int, 16> moved;  // Up to two cells and their images.
  std::size_t count = 0;
  const auto add = [&](int first) {
    moved[count++] = first;
    for (int image = roles_[first].image; image != first; image = roles_[image].image)
      moved[count++] = image;
  };
  add(cell);
  const int step = random.pick(pattern_.steps());
  const int neighbour = cell + (random.percent(50) ? step : -step);
  if (random.percent(percent_sliding) && roles_[neighbour].is_free &&
      !std::ranges::contains(std::span(moved).first(count), neighbour))
    add(neighbour);

  const std::span cells(moved.data(), count);
  int worse = 0;
  for (const int chosen : cells) worse += flip(chosen);
  for (const int chosen : cells) pattern_.flip(chosen);
  if (worse > random.tolerance(heat) * most_images_) return;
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
      try_move(random.pick(cells), last_heat + ((first_heat - last_heat) * sweep / sweeps), random);
  budget.spend(work_of_a_move * sweeps * std::ssize(cells));
}

bool LayoutMaker::faulty(int cell) const {
  if (!pattern_.white(cell)) return pattern_.blocks_at(cell).slabs > 0;
  return std::ranges::any_of(std::array{across, down}, [&](Direction direction) {
    const int step = pattern_.steps()[direction];
    const int before = pattern_.whites_beyond(cell, -step);
    const int length = before + 1 + pattern_.whites_beyond(cell, step);
    return length > longest_run ||
           ((roles_[cell - ((before + 1) * step)].lengths[direction] >> length) & 1) == 0;
  });
}

// Anneals around the cells that break a rule. False if some still do.
bool LayoutMaker::mend(Random& random, Budget& budget) {
  const auto [right, below] = pattern_.steps();
  const int rounds =
      least_mending_rounds + (static_cast<int>(leaders_.size()) / cells_for_each_further_round);
  for (int round = 0; round < rounds && !budget.spent(); ++round) {
    faults_.clear();
    std::ranges::copy_if(watched_, std::back_inserter(faults_),
                         [&](int cell) { return faulty(cell); });
    budget.spend(std::ssize(watched_));
    if (faults_.empty()) return true;
    const int heat = least_mending_heat + (2 * (round % rounds_until_cooling));
    for (const int fault : faults_)
      for (int tries = 0; tries < tries_at_a_fault && faulty(fault); ++tries) {
        int near = fault + (right * random.between(-mending_reach, mending_reach));
        near += below * random.between(-mending_reach, mending_reach);
        try_move(near, heat, random);
        budget.spend(work_of_a_move);
      }
  }
  return false;
}

std::optional<Puzzle> LayoutMaker::finished() const {
  Puzzle layout = brief_->sketch.puzzle;
  for (int index = 0; index < layout.size.cells(); ++index)
    layout.cells[index].white = pattern_.white(pattern_.cell(layout.size.spot(index)));
  return meets_standard(layout, *brief_) ? std::optional(std::move(layout)) : std::nullopt;
}

std::optional<Puzzle> LayoutMaker::draw(const Brief& brief, const Hand& hand, int failed,
                                        Random& random, Budget& budget) {
  brief_ = &brief;
  faults_.clear();
  hand_ = hand;
  if (is_staircase(brief)) return draw_staircase(brief, random, budget);
  // A shape gives up a few corners before any symmetry.
  const int turn = failed / tries_before_asking_less;
  const int last = static_cast<int>(brief.symmetries.size()) - 1;
  const Symmetry symmetry =
      brief.symmetries[std::clamp(turn - int{brief.sketch.puzzle.outline}, 0, last)];
  const Sketch sketch = *made_symmetric(brief.sketch, symmetry);
  if (symmetry == Symmetry::none || !suits(hand.second_symmetry, brief.size()) ||
      made_symmetric(sketch, hand.second_symmetry) != sketch)
    hand_.second_symmetry = Symmetry::none;
  pattern_.start(sketch.puzzle);
  inner_cells_ = pattern_.whites();
  cast_roles(sketch, symmetry);
  if (brief.is_blank && turn == 0) lay_first_run(random);
  if (sketch.puzzle.outline && turn == 0) fix_corners();
  anneal(leaders_, random, budget);
  return mend(random, budget) ? finished() : std::nullopt;
}

std::optional<Puzzle> LayoutMaker::redraw_near(std::span<const CellIndex> cells, Random& random,
                                               Budget& budget) {
  if (is_staircase(*brief_)) return std::nullopt;
  std::vector<int> window;
  for (const CellIndex cell : cells) window.push_back(pattern_.cell(brief_->size().spot(cell)));
  for (int tries = 0; tries < redraws_tried; ++tries) {
    // Black cells thrown in first make the new pattern differ, and lean it towards shorter runs.
    for (const int cell : window)
      if (random.percent(percent_blackened) && pattern_.white(cell))
        try_move(cell, 4 * fault_cost, random);
    anneal(window, random, budget);
    if (auto layout = mend(random, budget) ? finished() : std::nullopt) return layout;
  }
  return std::nullopt;
}

}  // namespace addend::kakuro
