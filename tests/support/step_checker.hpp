#pragma once

#include <string>
#include <vector>

#include "addend/kakuro/reason/grade.hpp"
#include "support/brute_force.hpp"

namespace addend::test {

// The techniques' slow twin. It keeps a position of its own, and accepts a step only if trying
// every filling of the runs within the step's cells bears it out.
class StepChecker {
 public:
  StepChecker(const kakuro::Puzzle& puzzle, kakuro::Fill digits = {});

  // Takes the step. Returns what is wrong with it, or nothing.
  std::string take(const kakuro::ToldStep& told);
  void cross_out(int cell, unsigned digits) { crossed_out_[cell] |= digits; }

  [[nodiscard]] const kakuro::Fill& digits() const { return digits_; }

 private:
  using Marks = std::vector<unsigned>;  // Bits 1 to 9.

  [[nodiscard]] std::vector<const PlainRun*> runs_within(const std::vector<CellIndex>& cells) const;
  [[nodiscard]] unsigned plain(int cell) const;
  [[nodiscard]] std::string check_links(const kakuro::ToldStep& told, Marks marks) const;

  std::vector<PlainRun> runs_;
  std::vector<std::vector<int>> runs_of_cell_;
  kakuro::Fill digits_;
  Marks crossed_out_;
};

}  // namespace addend::test
