#include "addend/trails/reason/guide.hpp"

namespace addend::trails {

Status Guide::start(const Board& board, Cells free, Budget& budget) {
  if (!catalogue_.list(board, free, budget)) return Status::unknown;
  reasoner_.start(catalogue_);
  const std::int64_t answers = search_.count(catalogue_, 2, budget);
  forced_ = answer_ = answers > 0 ? search_.cover(0) : Cover{};
  if (answers > 1) find_forced(budget);
  if (budget.spent()) return Status::unknown;
  return answers == 0 ? Status::none : answers == 1 ? Status::unique : Status::multiple;
}

void Guide::find_forced(Budget& budget) {
  const auto keep_shared = [&](const Cover& other) {
    std::erase_if(forced_, [&](int line) { return !std::ranges::contains(other, line); });
  };
  keep_shared(search_.cover(1));
  for (const int line : answer_)
    if (std::ranges::contains(forced_, line) && search_.count(catalogue_, 1, budget, line) > 0)
      keep_shared(search_.cover(0));
}

std::optional<Reasoner::Move> Guide::draw_forced(Budget& budget) {
  if (forced_.empty()) return std::nullopt;
  auto move = reasoner_.find_move(forced_, Level::easy, Level::expert, budget);
  if (budget.spent()) return std::nullopt;
  if (!move) {
    const Cells line = catalogue_[forced_[0]];
    move = {Level::beyond,
            forced_[0],
            {{.technique = Technique::search, .line = line, .cell = line.first()}}};
  }
  reasoner_.draw(move->line);
  std::erase(forced_, move->line);
  return move;
}

Step Guide::free_choice() const {
  const Cells line = catalogue_[answer_[0]];
  return {.technique = Technique::free_choice, .line = line, .cell = line.first()};
}

}  // namespace addend::trails
