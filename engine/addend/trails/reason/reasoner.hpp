#pragma once

#include <optional>
#include <vector>

#include "addend/trails/catalogue.hpp"
#include "addend/trails/reason/step.hpp"

namespace addend::trails {

// Plays as a person would. It picks a cell with few lines and rules out all but one, each for a
// reason that can be seen on the board as it stands: nothing is remembered from one line drawn to
// the next. No technique assumes that the answer is unique.
class Reasoner {
 public:
  // The steps that end in drawing one line.
  struct Move {
    Level level;
    int line;
    std::vector<Step> steps;
  };

  // The catalogue must outlive its use here.
  void start(const Catalogue& catalogue);

  // The easiest move, from a level on, that draws one of `lines`. Those must lie in some answer,
  // which saves trying to rule them out. It may be told which cell to look `at`.
  std::optional<Move> find_move(std::span<const int> lines, Level from, Level up_to, Budget& budget,
                                std::optional<CellIndex> at = {});
  [[nodiscard]] Cells free() const { return now_.free; }
  void draw(int line) { draw(now_, line); }

  // Why the position is lost, as the lines that are forced and where they end; if that is simple.
  std::optional<Step> why_lost(Budget& budget);

 private:
  struct Position {
    Cells free;
    LineSet alive;
  };

  void draw(Position& position, int line) const;
  [[nodiscard]] Cells bad_area(Cells free) const;
  [[nodiscard]] Level level_of_looking_at(Catalogue::Crowd crowd) const;
  std::optional<Step> rule_out(int line, Level level, Budget& budget);
  std::optional<Step> find_shared_cell(int line, Cells stranded) const;
  bool follow(Position& position, Step& step, Budget& budget);

  const Catalogue* catalogue_ = nullptr;
  Position now_;
  Position after_;
  std::vector<Level> stands_below_;  // For each line, the lowest level not yet tried on it.
  std::vector<Catalogue::Crowd> crowds_;
  std::vector<Catalogue::Crowd> tight_;
};

}  // namespace addend::trails
