#pragma once

// Finds the way to some next digit that takes the least effort.
//
// It is a shortest-path search over marks. Each mark has a price: the effort of the cheapest set of
// steps yet found that crosses it out. The cheapest step is taken up first, and the runs that it
// touches are looked at again as it leaves them: alone, with one other step, and with as few others
// as show something new. Techniques over several runs are slow to find, so they join in rounds.

#include <climits>
#include <queue>
#include <tuple>
#include <vector>

#include "addend/kakuro/guide/effort.hpp"

namespace addend::kakuro {

class Planner {
 public:
  // It looks only at the runs of `region`, and of equal ways takes the one nearest to `focus`.
  // `answer` is any that agrees with the position. All must outlive the planner.
  Planner(const Position& position, const Fill& answer, Level up_to, Spot focus,
          std::span<const RunIndex> region);

  // The steps before the digit, each as it was found: after only those that it needs. The digit's
  // own is among them only if it takes several runs. None if there is no way.
  std::vector<Step> plan(Budget& budget) &&;

 private:
  using Needs = std::vector<int>;  // Places in `nodes_`, in order.

  struct Node {
    Step step;
    int effort = 0;
    Needs needs;  // Itself too.
  };

  struct Price {
    int effort = INT_MAX;
    int node = -1;
  };

  [[nodiscard]] int effort_of_all(const Needs& needs) const;
  [[nodiscard]] RunView view_after(RunIndex run, const Needs& needs) const;
  [[nodiscard]] Needs needs_of(std::span<const int> nodes) const;
  [[nodiscard]] std::vector<int> owners_of(std::span<const Mark> marks) const;
  [[nodiscard]] bool is_cheaper(std::span<const Mark> marks, int effort) const;
  [[nodiscard]] bool is_cheaper(const RunMarks& marks, const RunView& run, int effort) const;
  [[nodiscard]] Needs fewest_of(std::vector<int> nodes, RunIndex run, auto suffice) const;

  int add_node(Step step, int effort, Needs needs);
  void offer(Step step, int effort, const Needs& needs);
  void offer_all(std::vector<Step> steps);
  void offer_digit(CellIndex cell, int effort, const Needs& needs);
  void look(RunIndex run, const Needs& needs, Budget& budget);
  void look_with_all(RunIndex run, int newest, Budget& budget);
  void take_up(int node, Budget& budget);
  void take_up_below(int effort, Budget& budget);
  void look_across_runs(const Position& position, int most_links, Budget& budget);
  [[nodiscard]] Position with_what_is_found() const;

  const Position& position_;
  const Fill& answer_;
  Level up_to_;
  Spot focus_;
  std::span<const RunIndex> region_;
  std::vector<bool> in_region_;

  std::vector<Node> nodes_;
  std::vector<std::array<Price, 9>> prices_;
  std::vector<std::vector<int>> touching_;    // For each run, the nodes taken up that narrow it.
  using Waiting = std::tuple<int, int, int>;  // Effort, distance and node.
  std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> waiting_;

  int best_effort_ = INT_MAX;
  int best_distance_ = 0;
  Needs best_;
};

}  // namespace addend::kakuro
