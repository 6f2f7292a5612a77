#pragma once

#include <optional>
#include <vector>

#include "addend/kakuro/generate/fairness.hpp"
#include "addend/kakuro/generate/window.hpp"
#include "addend/kakuro/reason/grade.hpp"
#include "addend/kakuro/solve/solver.hpp"

namespace addend::kakuro {

// Raises a draft that has one answer to a level, and makes it fair there: see fairness.hpp.
//
// It hardens one window at a time, grades the whole, and takes the window's changes back if they
// overshoot or lose ground. Then it walks the puzzle as a solver would be led, and softens a window
// wherever that is a slog.
class Toughener {
 public:
  // The grade of the finished draft. Nothing if it stops gaining, or the budget ends.
  std::optional<Grade> toughen(Draft& draft, Level level, Random& random, Budget& budget);

 private:
  [[nodiscard]] int shortfall(const Grade& grade) const;
  void shift(CellIndex centre, const Window::Aim& aim, Random& random, Budget& budget);
  void take_back_to(std::size_t edits);
  bool keep_edits_within(int most_shortfall, Budget& budget);
  bool harden(Random& random, Budget& budget);
  bool soften(std::span<const CellIndex> slogs, Random& random, Budget& budget);
  bool meet_demand(Random& random, Budget& budget);

  Draft* draft_ = nullptr;
  Level level_ = Level::medium;
  Demand demand_;
  Grade grade_;  // Of the draft without `edits_`.
  Window window_;
  Solver solver_;
  std::vector<Draft::Edit> edits_;
};

}  // namespace addend::kakuro
