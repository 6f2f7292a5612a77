#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "addend/kakuro/attempt.hpp"
#include "addend/kakuro/runs.hpp"

namespace addend::play {

// A Kakuro being played. Only moves change it, and each can be undone.
class KakuroGame {
 public:
  enum class RunState : std::uint8_t { open, right, repeats, over, wrong };

  // The puzzle must have a white cell.
  explicit KakuroGame(kakuro::Puzzle puzzle);

  void choose(Spot spot);
  // To the next white cell that way, if there is one.
  void step(int rows, int cols);

  // The digit that is there already, or 0, clears the chosen cell.
  void enter(kakuro::Digit digit);
  void undo();
  void redo();

  [[nodiscard]] const kakuro::Attempt& attempt() const { return attempt_; }
  [[nodiscard]] const kakuro::Runs& runs() const { return runs_; }
  [[nodiscard]] CellIndex chosen() const { return chosen_; }
  [[nodiscard]] bool can_undo() const { return done_ > 0 && !won(); }
  [[nodiscard]] bool can_redo() const { return done_ < moves_.size(); }
  [[nodiscard]] int whites() const { return static_cast<int>(whites_.size()); }
  [[nodiscard]] int filled() const;
  [[nodiscard]] RunState state(const kakuro::Run& run) const;
  // The digits that break a rule: both of a repeat, and all of a run whose sum is off.
  [[nodiscard]] std::vector<CellIndex> conflicts() const;
  // By the rules, not by a stored answer.
  [[nodiscard]] bool won() const;
  // Why a full grid is not a win. Empty if it is not full, or is won.
  [[nodiscard]] std::string why_not_won() const;

 private:
  struct Move {
    CellIndex cell;
    kakuro::Digit digit;  // The one that is not in the cell now.
  };

  struct Tally {
    int total = 0;
    int filled = 0;
    kakuro::Digits repeated;
  };

  [[nodiscard]] Tally tally(const kakuro::Run& run) const;
  void exchange(Move& move);

  kakuro::Attempt attempt_;
  kakuro::Runs runs_;
  std::vector<CellIndex> whites_;
  CellIndex chosen_;
  std::vector<Move> moves_;
  std::size_t done_ = 0;
};

}  // namespace addend::play
