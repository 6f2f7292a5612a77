#pragma once

#include <cstdint>
#include <utility>
#include <vector>

#include "addend/kakuro/generate/character.hpp"
#include "addend/kakuro/generate/draft.hpp"
#include "addend/kakuro/solve/candidates.hpp"

namespace addend::kakuro {

// Changes a draft's digits until filtering its runs leaves one candidate in every cell, which
// proves that it has one answer.
//
// This is annealing on the candidates that filtering leaves. Two things make it quick. Digits are
// proposed by what the sums alone would allow, which needs no filtering and is right about half the
// time. And a change is judged only within two runs of itself, trusting the candidates beyond;
// that trust can be misplaced, so only a fresh survey of the whole grid ends the work.
class Tightener {
 public:
  // Left alone, annealing drifts to the few sums that give most away. A taste leans against that.
  void set_taste(const Taste& taste) { taste_ = taste; }

  // Brings random digits most of the way, without filtering.
  void smooth(Draft& draft, Random& random) const;

  // False if the budget ends first; `open_cells` then says where the trouble is.
  bool tighten(Draft& draft, Strength strength, Random& random, Budget& budget);

  [[nodiscard]] const std::vector<CellIndex>& open_cells() const { return open_; }

 private:
  void survey(const Draft& draft, Budget& budget);
  void try_near(Draft& draft, CellIndex cell, Random& random, Budget& budget);
  int judge(const Draft& draft, const Draft::Edit& edit, Budget& budget);
  [[nodiscard]] int distaste(const Draft& draft, const Draft::Edit& edit) const;
  bool first_sight(CellIndex cell) { return std::exchange(seen_[cell], stamp_) != stamp_; }

  Taste taste_;
  Strength strength_ = Strength::full;
  Candidates candidates_;
  std::vector<CellIndex> open_;
  std::vector<std::uint8_t> tries_;
  std::vector<std::uint32_t> seen_;
  std::uint32_t stamp_ = 0;
};

}  // namespace addend::kakuro
