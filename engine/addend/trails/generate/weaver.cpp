#include "addend/trails/generate/weaver.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <utility>

namespace addend::trails {
namespace {

enum Heading : std::uint8_t { right, down, left, up };
constexpr std::array<Spot, 4> headings{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

// The first line of an answer, before it is turned.
enum class Seed : std::uint8_t { l_shape, s_shape, z_shape, spiral, staircase };
constexpr std::array seeds{Seed::l_shape, Seed::s_shape, Seed::z_shape, Seed::spiral,
                           Seed::staircase};

// Any fewer, and the shape would not show.
constexpr int least_cells(Seed seed) { return seed == Seed::spiral ? 5 : 4; }

Heading seed_heading(Seed seed, int step, int steps) {
  constexpr std::array spiral{right, down,  left,  left, up,   up,
                              right, right, right, down, down, down};
  const bool at_end = step == 0 || step + 1 == steps;
  switch (seed) {
    case Seed::l_shape: return step + 1 == steps ? right : down;
    case Seed::s_shape: return at_end ? right : up;
    case Seed::z_shape: return at_end ? right : down;
    case Seed::spiral: return spiral.at(step);
    case Seed::staircase: break;
  }
  return step % 2 == 0 ? right : down;
}

// A line starts at the cheapest cell, and takes the cheapest step. Costs are in points.
constexpr int start_cost_of_an_exit = 8;  // Against 2 for each cell from the centre.
constexpr int start_luck = 3;             // A random cost below this is added, for variety.
constexpr int step_cost_of_an_exit = 2;   // Hugging the other lines leaves fewer pockets.
constexpr int straight_on_cost = 4;       // More makes more turns.
constexpr int most_lean_cost = 3;         // For going the way that has had more steps so far.
constexpr int step_luck = 8;

constexpr int failures_before_lifting = 6;  // The last line laid is then the likely cause.
constexpr int tries_for_each_cell = 4;      // After that, a fresh start is quicker.
// A length is the shorter of two draws. One reaches this many cells further, or long lines would
// be rare.
constexpr int generosity = 3;

class Weaver {
 public:
  Weaver(Size size, Lengths lengths, Random& random)
      : size_(size), geometry_(size), lengths_(lengths), random_(random) {
    for (int cell = 0; cell < size.cells(); ++cell) free_.add(cell);
  }

  std::vector<Line> weave() {
    for (int tries = 0, stuck = 0; !free_.empty(); ++tries) {
      if (tries > tries_for_each_cell * size_.cells()) return {};
      if (lay(lines_.empty() ? seed() : grow()))
        stuck = 0;
      else if (++stuck % failures_before_lifting == 0 && !lines_.empty())
        lift();
    }
    return lines_;
  }

 private:
  [[nodiscard]] bool is_free(Spot spot, Cells free) const {
    return size_.holds(spot) && free.has(size_.index(spot));
  }
  static Spot moved(Spot spot, int heading) {
    return {spot.row + headings[heading].row, spot.col + headings[heading].col};
  }

  [[nodiscard]] int exits(Spot spot, Cells free) const {
    int count = 0;
    for (int heading = 0; heading < 4; ++heading)
      count += is_free(moved(spot, heading), free) ? 1 : 0;
    return count;
  }

  int any_length() {
    const int generous = random_.between(lengths_.shortest, lengths_.longest + generosity);
    return std::min(generous, random_.between(lengths_.shortest, lengths_.longest));
  }

  Line seed() {
    const Seed shape = random_.pick(seeds);
    const int turned = random_.below(4);
    const int steps =
        std::clamp(std::max(any_length(), least_cells(shape)), 1, lengths_.longest) - 1;
    Spot spot{(size_.rows - random_.below(2)) / 2, (size_.cols - random_.below(2)) / 2};
    Line line{size_.index(spot)};
    for (int step = 0; step < steps; ++step) {
      spot = moved(spot, (seed_heading(shape, step, steps) + turned) % 4);
      if (!size_.holds(spot)) return {};
      line.push_back(size_.index(spot));
    }
    return line;
  }

  // Next to the lines so far: a dead end if there is one, or else near the centre.
  Spot next_start() {
    Cells covered;
    for (const Line& line : lines_) covered |= Cells::of(line);
    std::pair<int, CellIndex> best{INT_MAX, 0};
    (geometry_.around(covered) & free_).for_each([&](CellIndex cell) {
      const Spot spot = size_.spot(cell);
      const int distance =
          std::abs((2 * spot.row) + 1 - size_.rows) + std::abs((2 * spot.col) + 1 - size_.cols);
      const int cost = (start_cost_of_an_exit * exits(spot, free_)) + distance;
      best = std::min(best, {cost + random_.below(start_luck), cell});
    });
    return size_.spot(best.second);
  }

  Line grow() {
    Spot spot = next_start();
    Line line{size_.index(spot)};
    Cells free = free_ - Cells::only(line[0]);
    for (int length = any_length(), last = -1; std::ssize(line) < length;) {
      std::pair best{INT_MAX, -1};
      for (int heading = 0; heading < 4; ++heading) {
        if (!is_free(moved(spot, heading), free)) continue;
        const int lean = heading == right || heading == left ? lean_ : -lean_;
        const int cost = (step_cost_of_an_exit * exits(moved(spot, heading), free)) +
                         (heading == last ? straight_on_cost : 0) +
                         std::clamp(lean, -most_lean_cost, most_lean_cost);
        best = std::min(best, {cost + random_.below(step_luck), heading});
      }
      last = best.second;
      if (last < 0) break;
      spot = moved(spot, last);
      line.push_back(size_.index(spot));
      free.remove(line.back());
    }
    return line;
  }

  [[nodiscard]] int lean_of(const Line& line) const {
    int lean = 0;
    for (std::size_t place = 1; place < line.size(); ++place)
      lean += std::abs(line[place] - line[place - 1]) == 1 ? 1 : -1;
    return lean;
  }

  // False if the line is too short, or leaves an area of a size that no lines add up to.
  bool lay(Line line) {
    if (std::ssize(line) < lengths_.shortest) return false;
    for (Cells rest = free_ - Cells::of(line); !rest.empty();) {
      const Cells area = geometry_.first_area(rest);
      if (area.count() / lengths_.shortest * lengths_.longest < area.count()) return false;
      rest -= area;
    }
    free_ -= Cells::of(line);
    lean_ += lean_of(line);
    lines_.push_back(std::move(line));
    return true;
  }

  void lift() {
    free_ |= Cells::of(lines_.back());
    lean_ -= lean_of(lines_.back());
    lines_.pop_back();
  }

  Size size_;
  Geometry geometry_;
  Lengths lengths_;
  Random& random_;
  Cells free_;
  std::vector<Line> lines_;
  int lean_ = 0;  // Horizontal steps less vertical ones.
};

}  // namespace

Lengths lengths_for(Rules rules) {
  constexpr int highest_mean_digit = 7;
  constexpr int lowest_mean_digit = 3;
  const int fewest = (rules.target + highest_mean_digit - 1) / highest_mean_digit;
  const int shortest = std::max(rules.min_length, fewest);
  return {shortest, std::clamp(rules.target / lowest_mean_digit, shortest + 1, shortest + 3)};
}

std::vector<Line> weave(Size size, Lengths lengths, Random& random) {
  return Weaver(size, lengths, random).weave();
}

}  // namespace addend::trails
