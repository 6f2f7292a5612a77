#include "addend/kakuro/generate/staircase.hpp"

#include <algorithm>
#include <set>

namespace addend::kakuro {
namespace {

// From this size, the corners that a band leaves would be a waste of ink.
constexpr int least_side_with_an_outline = 7;

// The one run of a row.
struct Stair {
  int first = 0;
  int last = 0;

  [[nodiscard]] bool holds(int col) const { return col >= first && col <= last; }
  auto operator<=>(const Stair&) const = default;
};

// Lays the rows from the top. What may follow depends only on the last few, so a dead end is
// remembered by those.
class Staircase {
 public:
  Staircase(const Brief& brief, Random& random) : brief_(brief), random_(random) {}

  std::optional<Puzzle> draw() {
    if (!extend()) return std::nullopt;
    Puzzle layout(size_);
    for (int row = 1; const Stair stair : stairs_) {
      for (int col = stair.first; col <= stair.last; ++col) layout.at({row, col}).white = true;
      ++row;
    }
    layout.outline = std::max(size_.rows, size_.cols) >= least_side_with_an_outline;
    const Sketch sketch{layout, std::vector<bool>(size_.cells())};
    return made_symmetric(sketch, symmetry_) ? std::optional(layout) : std::nullopt;
  }

 private:
  // Whether each column of the last row may go on, or end, as `next` has it.
  [[nodiscard]] bool may_follow(Stair next) const {
    for (int col = stairs_.back().first; col <= stairs_.back().last; ++col) {
      const auto top = std::find_if_not(stairs_.rbegin(), stairs_.rend(),
                                        [&](Stair stair) { return stair.holds(col); });
      const auto length = top - stairs_.rbegin();
      if (next.holds(col) ? length == brief_.max_run : length < 2) return false;
    }
    return true;
  }

  [[nodiscard]] std::vector<Stair> choices() const {
    const int row = static_cast<int>(stairs_.size()) + 1;
    const int image = size_.rows - row;
    const auto turned = [&](Stair stair) {
      return Stair{size_.cols - stair.last, size_.cols - stair.first};
    };
    const Stair above = row == 1 ? Stair{1, 1} : stairs_.back();
    std::vector<Stair> found;
    for (int first = above.first; first <= above.last; ++first)
      for (int last = std::max(first + 1, above.last);
           last < std::min(first + brief_.max_run, size_.cols); ++last) {
        const Stair next{first, last};
        const bool is_bound = is_turned_ && image <= row;
        if ((row == 1 || may_follow(next)) &&
            (!is_bound || next == turned(image == row ? next : stairs_[image - 1])))
          found.push_back(next);
      }
    return found;
  }

  bool extend() {
    const auto rows = std::ssize(stairs_);
    if (rows == size_.rows - 1) return stairs_.back().last == size_.cols - 1 && may_follow({});
    const auto recent = std::min<std::ptrdiff_t>(rows, longest_run_of_a_staircase);
    if (!tried_.emplace(rows, std::vector(stairs_.end() - recent, stairs_.end())).second)
      return false;
    auto nexts = choices();
    random_.shuffle(nexts);
    for (const Stair next : nexts) {
      stairs_.push_back(next);
      if (extend()) return true;
      stairs_.pop_back();
    }
    return false;
  }

  const Brief& brief_;
  Random& random_;
  Size size_ = brief_.size();
  Symmetry symmetry_ = brief_.symmetries.front();
  bool is_turned_ = symmetry_ == Symmetry::half_turn;
  std::vector<Stair> stairs_;
  std::set<std::pair<std::ptrdiff_t, std::vector<Stair>>> tried_;
};

}  // namespace

std::optional<Puzzle> draw_staircase(const Brief& brief, Random& random, Budget& budget) {
  constexpr Work work_of_a_cell = 40;
  budget.spend(work_of_a_cell * brief.size().cells());
  return Staircase(brief, random).draw();
}

}  // namespace addend::kakuro
