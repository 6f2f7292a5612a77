#pragma once

#include <optional>
#include <vector>

#include "addend/kakuro/generate/draft.hpp"
#include "addend/kakuro/reason/grade.hpp"
#include "addend/kakuro/solve/search.hpp"
#include "addend/kakuro/solve/solver.hpp"

namespace addend::kakuro {

// So that a large puzzle is not easy but for one step.
inline constexpr int cells_per_hard_step = 80;

// Raises a draft that has one answer to a level, and makes it need that level often enough.
//
// It works on one window of the grid at a time, with the digits outside taken as known. There it
// keeps the changes that leave more in doubt for the level below while the answer stays the only
// one. Those tests are quick imitations, so the whole puzzle is then graded, and the window's
// changes are taken back if they overshoot or lose ground.
class Toughener {
 public:
  // The grade of the finished draft. Nothing if it stops gaining, or the budget ends.
  std::optional<Grade> toughen(Draft& draft, Level level, Random& random, Budget& budget);

 private:
  void choose_window(Random& random);
  int doubt_in_window(Budget& budget);
  bool keeps_one_answer(std::span<const CellIndex> edited, Budget& budget);
  bool window_stays_fair(std::span<const CellIndex> edited, Budget& budget);
  bool climb(Random& random, Budget& budget);
  void take_back_to(std::size_t edits);
  void toughen_a_window(Random& random, Budget& budget);

  Draft* draft_ = nullptr;
  Level level_ = Level::medium;
  Candidates candidates_;
  Search search_;
  Solver solver_;
  std::vector<CellIndex> window_;
  std::vector<CellIndex> core_;  // The cells that may change.
  std::vector<CellIndex> open_;
  std::vector<Draft::Edit> edits_;
};

}  // namespace addend::kakuro
