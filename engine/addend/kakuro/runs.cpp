#include "addend/kakuro/runs.hpp"

#include <algorithm>

#include "addend/core/dispatch.hpp"

namespace addend::kakuro {
namespace {

static_assert(2 * longest_side * longest_side <= 1 << 16, "An Extent's start must fit 16 bits.");

// All ones or none, to choose between values without a branch.
constexpr unsigned mask_if(bool condition) { return -static_cast<unsigned>(condition); }

// The same for a sum: both lie in one word, and the direction shifts its own to the bottom.
constexpr std::uint8_t sum_towards(Cell clue, Direction direction) {
  return (clue.across | (clue.down << 8)) >> (8 * direction);
}

}  // namespace

// Black and white alternate unpredictably, so the scan has no branch on colour: every cell writes
// itself as the start of the next run, and only a cell that starts one counts on.
ADDEND_HOT void Runs::read(const Puzzle& puzzle) {
  size_ = puzzle.size;
  const int cols = size_.cols;
  const auto cell_count = puzzle.cells.size();
  if (through_.size() < cell_count) {
    through_.resize(cell_count);
    runs_.resize(cell_count + spare_runs);
    extents_.resize(cell_count + spare_runs);
  }
  const Cell* cells = puzzle.cells.data();
  Run* runs = runs_.data();
  auto* through = through_.data();

  Extent* extents = extents_.data();
  unsigned next = 1;
  for (int row = 0, cell = 0; row < size_.rows; ++row) {
    unsigned left = 0;
    for (int col = 0; col < cols; ++col, ++cell) {
      const unsigned white = mask_if(cells[cell].white);
      const auto join = [&](unsigned before, Direction direction) {
        const unsigned starts = white & mask_if(before == 0);
        const unsigned run = (before & white) | (next & starts);
        extents[next].start = (cell * 2) + direction;
        extents[run].last = cell;
        next -= starts;  // All ones is -1.
        return static_cast<RunIndex>(run);
      };
      left = join(left, across);
      through[cell][across] = left;
      through[cell][down] = join(row > 0 ? through[cell - cols][down] : 0, down);
    }
  }
  limit_ = next;

  int sums = 0;
  for (std::size_t cell = 0; cell < cell_count; ++cell)
    sums +=
        std::min<std::uint8_t>(cells[cell].across, 1) + std::min<std::uint8_t>(cells[cell].down, 1);
  // Multiplying by these and dropping 16 bits divides a multiple of the step by it.
  const std::array<unsigned, 2> inverse{1U << 16, ((1U << 16) / cols) + 1};
  const std::array<std::uint8_t, 2> steps{1, static_cast<std::uint8_t>(cols)};
  for (unsigned index = 1; index < next; ++index) {
    Run run;
    run.first = extents[index].start / 2;
    run.direction = static_cast<Direction>(extents[index].start % 2);
    run.step = steps[run.direction];
    run.length = (((extents[index].last - run.first) * inverse[run.direction]) >> 16) + 1;
    const Cell clue = run.first >= run.step ? cells[run.clue()] : Cell{};
    run.set_sum(sum_towards(clue, run.direction));
    sums -= int{run.sum != 0};
    runs[index] = run;
  }
  // An across run in the left column has just taken any sum that ends the row above.
  for (int row = 1; row < size_.rows; ++row)
    if (cells[row * cols].white && runs[through[row * cols][across]].sum != 0) {
      runs[through[row * cols][across]].set_sum(0);
      ++sums;
    }
  has_stray_sum_ = sums != 0;
}

Puzzle with_sums(Puzzle layout, const Fill& answer) {
  const Runs runs(layout);
  for (Cell& cell : layout.cells) cell.across = cell.down = 0;
  for (const Run& run : runs.all())
    for (const CellIndex cell : run) sum_of(layout, run) += answer[cell];
  return layout;
}

}  // namespace addend::kakuro
