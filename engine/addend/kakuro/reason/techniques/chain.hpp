#pragma once

#include <climits>
#include <optional>
#include <utility>
#include <vector>

#include "addend/core/budget.hpp"
#include "addend/kakuro/reason/step.hpp"

namespace addend::kakuro {

inline constexpr int longest_short_chain = 4;

// Supposes a digit and follows it, one run at a time, to a run that cannot be completed.
//
// It follows breadth first, so the depth at which a supposition fails is a lower bound on its
// links, and none is followed deeper than the shortest chain so far. What
// came of each supposition is kept until one of the runs that it reached changes.
class ChainFinder {
 public:
  // The digits of an answer never fail, so they are not supposed.
  explicit ChainFinder(Fill answer) : answer_(std::move(answer)) {}

  // The position must be the same object in every call.
  // A short chain, or else the shortest from a cell with few marks. There must be nothing left that
  // one run can show.
  std::optional<Step> find(const Position& position, Level up_to, Budget& budget);
  // Chains of two to `most_links` links from `cells`, until there are `enough`.
  std::vector<Step> find_all(const Position& position, std::vector<CellIndex> cells, int most_links,
                             std::size_t enough, Budget& budget);

 private:
  static constexpr int no_chain = INT_MAX;

  struct Trial {
    std::size_t made_at = 0;  // The length of the position's list of changes; 0 for never.
    int links = 0;            // At least.
    int followed_to = 0;
    bool is_exact = false;
    std::vector<RunIndex> reached;
  };

  struct Loss {
    std::size_t look;  // A place in `queue_`.
    Mark mark;
  };

  void catch_up(const Position& position);
  void sort_by_promise(std::vector<CellIndex>& cells) const;
  [[nodiscard]] bool is_current(const Trial& trial) const;
  Trial& trial_of(Mark supposed) { return trials_[supposed.cell][supposed.digits.lowest() - 1]; }
  int follow(const Position& position, Mark supposed, int deepest, Budget& budget);
  void take_back(const Position& position, Mark supposed);
  std::optional<int> links_of(const Position& position, Mark supposed, int most_links,
                              Budget& budget);
  Step chain_of(const Position& position, Mark supposed, int most_links, Budget& budget);
  std::optional<Mark> shortest(const Position& position, int most_links, int good_enough,
                               Budget& budget);
  Step trace(const Position& position, Mark supposed, std::optional<int> count_to, Budget& budget);

  Fill answer_;
  std::vector<std::array<Trial, 9>> trials_;
  std::vector<std::size_t> changed_at_;
  std::size_t changes_seen_ = 0;
  std::vector<RunView> views_;
  std::vector<CellIndex> cells_;
  std::vector<Digits> marks_;
  std::vector<std::uint8_t> waiting_;
  std::vector<std::size_t> looked_at_;  // For each run, the value of `follows_` when it last was.
  std::size_t follows_ = 0;
  std::vector<std::pair<RunIndex, int>> queue_;
  std::size_t looks_ = 0;
  std::vector<Loss> losses_;
  std::vector<Digits> needed_;
};

}  // namespace addend::kakuro
