// A draft with several answers gets one by givens, or by other digits in a few cells of an answer.

#include <fmt/format.h>

#include "addend/core/words.hpp"
#include "addend/kakuro/diagnose/inquiry.hpp"
#include "addend/kakuro/solve/givens.hpp"

namespace addend::kakuro {
namespace {

constexpr int most_digits_changed = 3;
// Past this many answers a draft needs more than a small change.
constexpr std::uint64_t most_answers_counted = 100;

std::optional<Repair<Cell>> by_givens(Inquiry& inquiry, Solution solution) {
  Puzzle changed = inquiry.puzzle;
  std::vector<CellIndex> given;
  while (solution.status == Status::multiple) {
    const CellIndex cell = given.emplace_back(differences(solution).front());
    changed.cells[cell].given = solution.answer[cell];
    solution = inquiry.try_out(changed, 0, 4000);
  }
  if (solution.status != Status::unique || !drop_needless_givens(changed, given, inquiry.budget))
    return std::nullopt;
  Repair<Cell> repair{.changes = changes_between(inquiry.puzzle, changed)};
  std::vector<std::string> items;
  items.reserve(repair.changes.size());
  for (const auto& [cell, content] : repair.changes)
    items.push_back(fmt::format("{} in {}", content.given, short_name(changed.size.spot(cell))));
  repair.message =
      items.size() > 6
          ? fmt::format("Give {} digits, each of which is needed.", items.size())
          : fmt::format("Give the digit{} {}.", items.size() > 1 ? "s" : "", listed(items));
  return repair;
}

// The puzzle with one digit of its answer changed, near the doubt, that has the fewest answers.
std::optional<std::pair<Puzzle, Solution>> best_nudge(Inquiry& inquiry, const Puzzle& puzzle,
                                                      const Solution& solution) {
  const Runs& runs = inquiry.runs;
  std::optional<std::pair<Puzzle, Solution>> best;
  for (const CellIndex cell : differences(solution))
    for (const int by : {1, -1, 2, -2, 3, -3, 4, -4}) {
      const int digit = solution.answer[cell] + by;
      if (digit < 1 || digit > 9) continue;
      Puzzle changed = puzzle;
      for (const RunIndex run : runs.through(cell))
        if (runs[run].sum != 0) sum_of(changed, runs[run]) += by;
      const std::uint64_t to_beat = best ? best->second.answers : solution.answers;
      Solution found = inquiry.try_out(changed, to_beat);
      if (found.answer.empty() || !found.answers_exact || found.answers >= to_beat) continue;
      best = {std::move(changed), std::move(found)};
      if (best->second.status == Status::unique) return best;
    }
  return best;
}

std::optional<Repair<Cell>> by_sums(Inquiry& inquiry) {
  std::optional<std::pair<Puzzle, Solution>> best{
      {inquiry.puzzle, inquiry.try_out(inquiry.puzzle, most_answers_counted)}};
  for (int round = 0; round < most_digits_changed && best &&
                      best->second.status == Status::multiple && best->second.answers_exact;
       ++round)
    best = best_nudge(inquiry, best->first, best->second);
  if (!best || best->second.status != Status::unique) return std::nullopt;
  std::vector<std::string> items;
  for (const Run& run : inquiry.runs.all())
    if (run.sum != 0 && sum_of(best->first, run) != run.sum)
      items.push_back(
          fmt::format("{} to {}", run_title(run, inquiry.puzzle.size), sum_of(best->first, run)));
  return Repair<Cell>{fmt::format("Change {}.", listed(items)),
                      changes_between(inquiry.puzzle, best->first)};
}

}  // namespace

std::vector<Repair<Cell>> repair_ambiguity(Inquiry& inquiry, const Solution& solution) {
  std::vector<Repair<Cell>> repairs;
  if (auto repair = by_sums(inquiry)) repairs.push_back(std::move(*repair));
  if (auto repair = by_givens(inquiry, solution))
    repairs.insert(repairs.begin(), std::move(*repair));
  return repairs;
}

}  // namespace addend::kakuro
