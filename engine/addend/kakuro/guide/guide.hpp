#pragma once

#include <vector>

#include "addend/kakuro/guide/page.hpp"
#include "addend/kakuro/reason/answers.hpp"
#include "addend/kakuro/reason/offers.hpp"

namespace addend::kakuro {

// Leads a person from digit to digit by the shortest way that it finds.
class Guide {
 public:
  // It starts near `focus`, and then stays near its last digit. `answers` must outlive it.
  Guide(Position position, Answers& answers, Level up_to, Spot focus);

  // Takes one step and adds it to `told`. False if no digit is forced, or the budget has ended.
  bool take_step(std::vector<ToldStep>& told, Budget& budget);
  // The same without words, which take most of the time.
  std::optional<Step> take_step(Budget& budget);

  [[nodiscard]] const Position& position() const { return position_; }

 private:
  std::vector<Step> plan_anywhere(Budget& budget) const;
  std::vector<Step> find_plan(Budget& budget);
  [[nodiscard]] std::optional<Step> as_it_stands(const Step& planned, Budget& budget) const;
  std::optional<Step> next_step(Budget& budget);
  void take(const Step& step);

  Position position_;
  Answers& answers_;
  Level up_to_;
  Spot focus_;
  Offers offers_;
  std::vector<Step> plan_;  // What is left of the way to the next digit.
  // The runs that were joined by open cells where a step last took several runs.
  std::vector<RunIndex> knot_;
};

}  // namespace addend::kakuro
