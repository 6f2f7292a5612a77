#include "addend/trails/reason/hint.hpp"

#include <fmt/format.h>

#include "addend/core/words.hpp"
#include "addend/trails/reason/guide.hpp"

namespace addend::trails {
namespace {

Hint next_line(const Board& board, Guide& guide, Budget& budget) {
  const auto move = guide.draw_forced(budget);
  const std::vector<Step> steps = move ? move->steps : std::vector{guide.free_choice()};
  Hint hint{.where = {steps.back().cell}};
  if (steps.size() > 1)
    hint.why = fmt::format("{} can cover {}.", capitalised(counted(steps.size(), "line")),
                           short_name(board.size.spot(steps.back().cell)));
  for (const Step& step : steps)
    hint.why += (hint.why.empty() ? "" : " ") + hint.steps.emplace_back(tell(step, board)).text;
  return hint;
}

void say_why_lost(const Board& board, Reasoner& reasoner, Budget& budget, Hint& hint) {
  const auto step = reasoner.why_lost(budget);
  if (!step) {
    hint.why =
        "The board can no longer be won: every way of covering the rest leaves some cell over.";
    return;
  }
  std::vector<std::string> forced;
  for (const Cells line : step->cited)
    forced.push_back(line_name(board, line_through(board, line)));
  hint.where =
      step->dead_end.area.empty() ? std::vector{step->dead_end.cell} : step->dead_end.area.list();
  hint.why =
      fmt::format("The board can no longer be won: {}{}.",
                  forced.empty() ? "" : fmt::format("it forces {}, and then ", listed(forced)),
                  describe(step->dead_end, board));
}

Result<Hint> take_back(const Attempt& attempt, const std::vector<bool>& legal, Hint hint,
                       Budget& budget) {
  const Board& board = attempt.board;
  Catalogue catalogue;
  if (!catalogue.list(board, board.cells(), budget)) return fail(budget_error());
  std::vector<int> drawn;
  drawn.reserve(legal.size());
  for (std::size_t index = 0; index < legal.size(); ++index)
    drawn.push_back(legal[index] ? catalogue.index_of(Cells::of(attempt.lines[index])) : -1);
  std::vector<int> favourites = drawn;
  std::erase(favourites, -1);
  const Cover nearest = CoverSearch().keeping_most(catalogue, std::move(favourites), budget);
  if (budget.spent()) return fail(budget_error());
  if (nearest.empty()) return fail(ErrorCode::no_answer, "This board has no answer.");

  std::vector<std::string> names;
  for (int index = 0; index < std::ssize(drawn); ++index) {
    if (std::ranges::contains(nearest, drawn[index])) continue;
    hint.undo.push_back(index);
    names.push_back(line_name(board, attempt.lines[index]));
  }
  hint.why += fmt::format(" Take back {}.",
                          names.size() > 3 ? counted(names.size(), "line") : listed(names));
  return hint;
}

}  // namespace

Result<Hint> hint(const Attempt& attempt, Work allowed) {
  const Board& board = attempt.board;
  Budget budget(allowed);
  Hint lost{.kind = Hint::Kind::undo};
  Cells free = board.cells();
  std::vector<bool> legal;
  for (std::size_t index = 0; const std::string& fault : faults_of(attempt)) {
    legal.push_back(fault.empty());
    free -= Cells::of(attempt.lines[index++]);
    if (lost.why.empty()) lost.why = fault;
  }
  if (lost.why.empty()) {
    if (free.empty()) return Hint{.kind = Hint::Kind::done, .why = "The board is won."};
    Guide guide;
    const Status status = guide.start(board, free, budget);
    if (status == Status::unknown) return fail(budget_error());
    if (status != Status::none) {
      Hint found = next_line(board, guide, budget);
      return budget.spent() ? fail(budget_error()) : Result<Hint>(std::move(found));
    }
    say_why_lost(board, guide.reasoner(), budget, lost);
  }
  return take_back(attempt, legal, std::move(lost), budget);
}

}  // namespace addend::trails
