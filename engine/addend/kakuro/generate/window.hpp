#pragma once

#include <climits>
#include <optional>
#include <span>
#include <vector>

#include "addend/kakuro/generate/draft.hpp"
#include "addend/kakuro/solve/search.hpp"

namespace addend::kakuro {

// Makes one part of a draft harder or easier, with the digits outside it taken as known. It keeps
// the edits that move the doubt that a filter leaves, as long as the part still has one answer.
// These tests are quick imitations, so the whole puzzle must be graded afterwards.
class Window {
 public:
  // Doubt is in tenths of a bit: two candidates make 10.
  struct Aim {
    Strength stalls;  // The filter whose doubt is moved. The full one is about hard.
    // What must still finish the window. Without one, a search proves one answer.
    std::optional<Strength> finishes;
    int gain;   // The doubt to add, or if it is negative to take away.
    int heat;   // A move the wrong way by this much is taken half the time, to get out of a dead
                // end.
    int reach;  // Digits change within so many rows and columns of the centre.
    int ceiling = INT_MAX;  // The doubt is not raised past this.
  };

  // The draft's layout must not change while it is in use here.
  void start(Draft& draft, Budget& budget);
  // Adds the edits that it makes to `edits`, as they would be undone.
  void shift(CellIndex centre, const Aim& aim, std::vector<Draft::Edit>& edits, Random& random,
             Budget& budget);

 private:
  void move_to(CellIndex centre, int reach);
  int doubt_left_by(Strength strength, Budget& budget);
  bool keeps_one_answer(std::span<const CellIndex> edited, Budget& budget);
  bool can_be_finished(const Aim& aim, std::span<const CellIndex> edited, Budget& budget);

  Draft* draft_ = nullptr;
  Candidates candidates_;
  Search search_;
  std::vector<CellIndex> cells_;
  std::vector<CellIndex> core_;  // The cells that may change.
  std::vector<CellIndex> open_;
};

}  // namespace addend::kakuro
