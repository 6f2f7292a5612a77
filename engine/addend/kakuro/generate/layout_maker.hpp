#pragma once

#include <optional>
#include <span>
#include <vector>

#include "addend/kakuro/generate/character.hpp"
#include "addend/kakuro/generate/pattern.hpp"

namespace addend::kakuro {

// Draws layouts as a good setter has them: symmetric, in one piece, open and evenly broken, with
// runs of two cells or more and no 2x3 block of black. It anneals, flipping and sliding cells with
// their images, and takes no move that would part the white cells.
class LayoutMaker {
 public:
  // Nothing if this try comes to no good layout. The more tries have `failed`, the less it asks of
  // a shape or a draft. `brief` must outlive the redraws, and a layout has its sums and digits.
  std::optional<Puzzle> draw(const Brief& brief, const Hand& hand, int failed, Random& random,
                             Budget& budget);
  // Draws the last layout again around some of its cells.
  std::optional<Puzzle> redraw_near(std::span<const CellIndex> cells, Random& random,
                                    Budget& budget);
  // A cell that broke a rule, if that is why the last try failed.
  [[nodiscard]] std::optional<Spot> fault() const {
    return faults_.empty() ? std::nullopt : std::optional(pattern_.spot(faults_.front()));
  }

 private:
  // A cell's part in the drawing.
  struct Role {
    int image = 0;       // Following these goes round the cell's images, and back to it.
    int black_cost = 0;  // For where it stands.
    bool is_free = false;
    std::array<Brief::Lengths, 2> lengths{};
  };

  void cast_roles(const Sketch& sketch, Symmetry symmetry);
  void fix(int cell);
  void fix_corners();
  void lay_first_run(Random& random);
  [[nodiscard]] int run_cost(int clue, Direction direction, int length) const;
  [[nodiscard]] bool faulty(int cell) const;
  [[nodiscard]] std::optional<Puzzle> finished() const;
  int flip(int cell);
  void try_move(int cell, int heat, Random& random);
  void anneal(std::span<const int> cells, Random& random, Budget& budget);
  bool mend(Random& random, Budget& budget);

  const Brief* brief_ = nullptr;
  Hand hand_;
  Pattern pattern_;
  std::vector<Role> roles_;
  std::vector<int> leaders_;  // One of each inner cell and its images.
  std::vector<int> watched_;  // Those at which a fault would show.
  std::vector<int> faults_;
  int most_images_ = 1;
  int inner_cells_ = 0;
};

}  // namespace addend::kakuro
