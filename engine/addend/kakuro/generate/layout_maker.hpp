#pragma once

#include <optional>
#include <span>
#include <vector>

#include "addend/core/random.hpp"
#include "addend/kakuro/generate/options.hpp"
#include "addend/kakuro/generate/pattern.hpp"

namespace addend::kakuro {

// Draws layouts as a good publisher has them: symmetric, in one piece, with runs of two cells or
// more, no 2x3 block of black, and neither too black nor cut too small. It anneals, flipping and
// sliding cells with their mirror images, and takes no move that would part the white cells.
class LayoutMaker {
 public:
  struct Brief {
    Size size;
    Symmetry symmetry = Symmetry::half_turn;
    int max_run = 9;
    bool gentle = false;  // May be blacker, with shorter runs.
  };

  static bool can_draw(const Brief& brief);

  // Both give nothing if the budget ends first.
  std::optional<Puzzle> draw(const Brief& brief, Random& random, Budget& budget);
  // Draws the last layout again around some of its cells.
  std::optional<Puzzle> redraw_near(std::span<const CellIndex> cells, Random& random,
                                    Budget& budget);

 private:
  [[nodiscard]] int image(int cell) const;
  [[nodiscard]] int run_cost(int length) const;
  [[nodiscard]] bool faulty(int cell) const;
  [[nodiscard]] bool meets_standard() const;
  int flip(int cell);
  void try_move(int cell, int heat, Random& random);
  void anneal(std::span<const int> cells, Random& random, Budget& budget);
  bool mend(Random& random, Budget& budget);

  Brief brief_;
  Pattern pattern_;
  std::vector<int> half_;  // One of each cell and its image.
  std::vector<int> faults_;
  int wanted_whites_ = 0;
};

LayoutMaker::Brief brief_for(const GenerateOptions& options);

}  // namespace addend::kakuro
