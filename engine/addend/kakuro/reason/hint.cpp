#include "addend/kakuro/reason/hint.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addend/core/lists.hpp"
#include "addend/kakuro/broken_rules.hpp"
#include "addend/kakuro/reason/forced.hpp"
#include "addend/kakuro/reason/phrases.hpp"

namespace addend::kakuro {
namespace {

struct Review {
  Puzzle with_entries;  // The right ones, as givens.
  Solution solution;    // Of that.
};

// With several answers, an entry is wrong if no answer has it along with those accepted before it.
// The last move is judged last, so that it takes the blame for a clash.
Result<Review> review(const Attempt& attempt, Budget& budget) {
  auto solution = some_answers(attempt.puzzle, budget);
  if (!solution) return fail(solution.error());
  Review review{attempt.puzzle, std::move(*solution)};
  std::vector<CellIndex> entered;
  for (const CellIndex cell : attempt.puzzle.white_cells())
    if (attempt.entry(cell) != 0 && attempt.puzzle.cells[cell].given == 0) entered.push_back(cell);
  std::ranges::stable_sort(entered, {}, [&](CellIndex cell) {
    return attempt.puzzle.size.spot(cell) == attempt.last_move;
  });

  for (const CellIndex cell : entered) {
    Digit& given = review.with_entries.cells[cell].given = attempt.entry(cell);
    const Solution& known = review.solution;
    if (known.answer[cell] == given && (known.other.empty() || known.other[cell] == given))
      continue;
    auto narrower = known.other.empty() ? fail(ErrorCode::no_answer, "")
                                        : some_answers(review.with_entries, budget);
    if (budget.spent()) return fail(budget_error());
    if (narrower)
      review.solution = std::move(*narrower);
    else
      given = 0;
  }
  return review;
}

Hint about_mistakes(const Attempt& attempt, const Position& position,
                    std::vector<CellIndex> cells) {
  // A rule that is seen to be broken is a better reason than the solver's word.
  const std::vector<Problem> broken = broken_rules(attempt);
  const std::string seen = broken.empty() ? "" : broken.front().message + ' ';
  const bool one = cells.size() == 1;
  const std::string which = cells.size() > 6 ? fmt::format("{} digits", cells.size())
                                             : fmt::format("The digit{} in {}", one ? "" : "s",
                                                           cell_names(position, cells));
  return {
      Hint::Kind::mistakes, std::move(cells),
      seen + fmt::format("{0} {1} wrong: the puzzle cannot be finished with {2}. Erase {2} first.",
                         which, one ? "is" : "are", one ? "it" : "them")};
}

}  // namespace

Result<Fill> nearest_answer(const Attempt& attempt, Work allowed) {
  Budget budget(allowed);
  return review(attempt, budget).transform([](const Review& found) {
    return found.solution.answer;
  });
}

std::vector<CellIndex> mistakes_against(const Fill& answer, const Attempt& attempt) {
  std::vector<CellIndex> cells;
  for (std::size_t cell = 0; cell < answer.size(); ++cell)
    if (attempt.digit(cell) != 0 && attempt.digit(cell) != answer[cell]) cells.push_back(cell);
  return cells;
}

Result<Hint> hint(const Attempt& attempt, Work allowed) {
  Budget budget(allowed);
  const auto found = review(attempt, budget);
  if (!found) return fail(found.error());
  Position position(found->with_entries, {});
  if (auto wrong = mistakes_against(found->solution.answer, attempt); !wrong.empty())
    return about_mistakes(attempt, position, std::move(wrong));
  if (position.open_count() == 0)
    return Hint{.kind = Hint::Kind::done, .why = "The puzzle is solved."};

  Reasoner reasoner(position, found->solution.answer, Level::master,
                    attempt.last_move.value_or(Spot{}));
  const bool placed =
      ForcedDigits(found->with_entries, found->solution).place_digit(reasoner, budget);
  if (budget.spent()) return fail(budget_error());
  if (!placed)
    return Hint{.kind = Hint::Kind::nothing_forced,
                .why =
                    "Nothing more is forced: this puzzle has several answers, and they differ in "
                    "every open cell."};

  std::vector<Digits> not_noted;
  not_noted.reserve(attempt.notes.size());
  for (const Digits notes : attempt.notes)
    not_noted.push_back(notes.empty() ? notes : Digits::all() - notes);
  std::vector<Mark> shown_by_notes;
  auto steps = std::move(reasoner).useful_steps(not_noted, shown_by_notes);
  for (const Mark mark : shown_by_notes) position.cross_out(mark);

  Hint hint;
  for (auto& taken : steps) {
    const ToldStep& told = hint.steps.emplace_back(tell(std::move(taken.step), position));
    hint.where.insert(hint.where.end(), told.cells.begin(), told.cells.end());
    hint.why += (hint.why.empty() ? "" : " ") + told.text;
  }
  hint.where = sorted_once(std::move(hint.where));
  return hint;
}

}  // namespace addend::kakuro
