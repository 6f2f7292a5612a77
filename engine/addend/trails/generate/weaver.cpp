#include "addend/trails/generate/weaver.hpp"

#include <algorithm>
#include <climits>
#include <cstdlib>
#include <string_view>

namespace addend::trails {
namespace {

// Right, down, left, up.
constexpr std::array<Spot, 4> headings{{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}};

// The heading of a seed shape's step, for L, S, Z, spiral and staircase.
int seed_heading(int shape, int step, int steps) {
  const bool at_end = step == 0 || step + 1 == steps;
  switch (shape) {
    case 0: return step + 1 == steps ? 0 : 1;
    case 1: return at_end ? 0 : 3;
    case 2: return at_end ? 0 : 1;
    case 3: return std::string_view("012233000111")[step] - '0';
    default: return step % 2;
  }
}

class Weaver {
 public:
  Weaver(Size size, Lengths lengths, Random& random)
      : size_(size), geometry_(size), lengths_(lengths), random_(random) {
    for (int cell = 0; cell < size.cells(); ++cell) free_.add(cell);
  }

  std::vector<Line> weave() {
    for (int tries = 0, stuck = 0; !free_.empty(); ++tries) {
      if (tries > 4 * size_.cells()) return {};
      if (lay(lines_.empty() ? seed() : grow()))
        stuck = 0;
      else if (++stuck % 6 == 0 && !lines_.empty())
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
    const int generous = random_.between(lengths_.shortest, lengths_.longest + 3);
    return std::min(generous, random_.between(lengths_.shortest, lengths_.longest));
  }

  Line seed() {
    const int shape = random_.below(5);
    const int turned = random_.below(4);
    const int steps =
        std::clamp(std::max(any_length(), shape == 3 ? 5 : 4), 1, lengths_.longest) - 1;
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
    int best = INT_MAX;
    (geometry_.around(covered) & free_).for_each([&](CellIndex cell) {
      const Spot spot = size_.spot(cell);
      const int distance =
          std::abs((2 * spot.row) + 1 - size_.rows) + std::abs((2 * spot.col) + 1 - size_.cols);
      best = std::min(best, (((8 * exits(spot, free_)) + distance + random_.below(3)) << 8) | cell);
    });
    return size_.spot(best & 0xff);
  }

  Line grow() {
    Spot spot = next_start();
    Line line{size_.index(spot)};
    Cells free = free_ - Cells::only(line[0]);
    for (int length = any_length(), last = -1; std::ssize(line) < length;) {
      int best = INT_MAX;
      for (int heading = 0; heading < 4; ++heading) {
        if (!is_free(moved(spot, heading), free)) continue;
        const int lean = std::clamp(heading % 2 == 0 ? lean_ : -lean_, -3, 3);
        const int cost = 16 + (2 * exits(moved(spot, heading), free)) + (heading == last ? 4 : 0) +
                         lean + random_.below(8);
        best = std::min(best, (cost * 4) + heading);
      }
      if (best == INT_MAX) break;
      last = best % 4;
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
    for (Cells left = free_ - Cells::of(line); !left.empty();) {
      const Cells area = geometry_.first_area(left);
      if (area.count() / lengths_.shortest * lengths_.longest < area.count()) return false;
      left -= area;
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
  const int shortest = std::max({3, rules.min_length, (rules.target + 6) / 7});
  return {shortest, std::clamp(rules.target / 3, shortest + 1, shortest + 3)};
}

std::vector<Line> weave(Size size, Lengths lengths, Random& random) {
  return Weaver(size, lengths, random).weave();
}

}  // namespace addend::trails
