#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "addend/core/grid.hpp"
#include "addend/core/lists.hpp"
#include "addend/core/status.hpp"

namespace addend {

struct Problem {
  std::string_view code;
  std::string message;
  std::vector<CellIndex> cells;
  bool is_vague = false;    // It takes in too many cells to say where to look.
  bool is_mistake = false;  // The player has one cell wrong.
};

// A vague problem is marked only if nothing else is wrong.
inline std::vector<CellIndex> cells_to_mark(const std::vector<Problem>& problems) {
  std::vector<CellIndex> cells;
  for (const Problem& problem : problems)
    if (cells.empty() || !problem.is_vague)
      cells.insert(cells.end(), problem.cells.begin(), problem.cells.end());
  return cells;
}

// New contents for some cells, that have been tried and give the puzzle an answer.
template <class Content>
struct Repair {
  struct Change {
    CellIndex cell;
    Content content;

    bool operator==(const Change&) const = default;
  };

  std::string message;
  std::vector<Change> changes;
  Status status = Status::unique;  // Of the repaired puzzle.
};

// Several repairs work equally well, so only the original can tell which is true.
struct Doubt {
  std::string message;
  std::vector<CellIndex> cells;  // That those repairs change.
  std::size_t repairs = 0;       // They are the first so many.
};

template <class Content>
struct Diagnosis {
  Status status = Status::unique;
  std::vector<Problem> problems;
  std::vector<Repair<Content>> repairs;  // Likeliest first.
  std::optional<Doubt> doubt;
};

// Puts the repairs of the lowest `rank` first, and gives those.
template <class Content, class Rank>
std::span<const Repair<Content>> put_best_first(std::vector<Repair<Content>>& repairs, Rank rank) {
  std::ranges::stable_sort(repairs, {}, rank);
  return {repairs.begin(), std::ranges::find_if(repairs, [&](const auto& repair) {
            return std::invoke(rank, repair) != std::invoke(rank, repairs.front());
          })};
}

// `things` names what the `rivals` change.
template <class Content>
std::optional<Doubt> doubt_between(std::span<const Repair<Content>> rivals,
                                   std::string_view things) {
  if (rivals.size() < 2) return std::nullopt;
  std::vector<CellIndex> cells;
  for (const Repair<Content>& repair : rivals)
    for (const auto& change : repair.changes) cells.push_back(change.cell);
  return Doubt{"One of these " + std::string(things) +
                   " is probably miscopied; check them against your paper.",
               sorted_once(std::move(cells)), rivals.size()};
}

template <class Content>
std::vector<CellIndex> cells_to_mark(const Diagnosis<Content>& diagnosis) {
  return diagnosis.doubt ? diagnosis.doubt->cells : cells_to_mark(diagnosis.problems);
}

inline std::vector<CellIndex> mistakes_in(std::span<const Problem> problems) {
  std::vector<CellIndex> cells;
  for (const Problem& problem : problems)
    if (problem.is_mistake) cells.push_back(problem.cells.front());
  return cells;
}

// How many problems and repairs a small screen shows unasked. A draft's repairs would give away
// digits of its answer.
template <class Content>
std::pair<std::size_t, std::size_t> in_view(const Diagnosis<Content>& diagnosis) {
  constexpr std::size_t most_problems = 4;
  const auto& [status, problems, repairs, doubt] = diagnosis;
  const std::size_t likeliest = status == Status::multiple || repairs.empty() ? 0 : 1;
  return {std::min(problems.size(), most_problems), doubt ? doubt->repairs : likeliest};
}

}  // namespace addend
