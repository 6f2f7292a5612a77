#include "addend/play/kakuro_game.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "addend/core/lists.hpp"
#include "addend/core/words.hpp"

namespace addend::play {

using namespace kakuro;

KakuroGame::KakuroGame(Puzzle puzzle)
    : attempt_{.puzzle = std::move(puzzle)},
      runs_(attempt_.puzzle),
      whites_(attempt_.puzzle.white_cells()),
      chosen_(whites_.front()) {
  attempt_.entries.resize(attempt_.puzzle.cells.size());
}

void KakuroGame::choose(Spot spot) {
  if (attempt_.puzzle.white(spot)) chosen_ = runs_.size().index(spot);
}

void KakuroGame::step(int rows, int cols) {
  Spot spot = runs_.size().spot(chosen_);
  do spot = {spot.row + rows, spot.col + cols};
  while (runs_.size().holds(spot) && !attempt_.puzzle.white(spot));
  choose(spot);
}

void KakuroGame::exchange(Move& move) {
  std::swap(attempt_.entries[move.cell], move.digit);
  chosen_ = move.cell;
}

void KakuroGame::enter(Digit digit) {
  const Digit old = attempt_.entries[chosen_];
  if (digit == old) digit = 0;
  if (digit == old || attempt_.puzzle.cells[chosen_].given != 0 || won()) return;
  moves_.resize(done_);
  moves_.push_back({chosen_, digit});
  redo();
}

void KakuroGame::undo() {
  if (can_undo()) exchange(moves_[--done_]);
}

void KakuroGame::redo() {
  if (can_redo()) exchange(moves_[done_++]);
}

int KakuroGame::filled() const {
  return static_cast<int>(
      std::ranges::count_if(whites_, [&](CellIndex cell) { return attempt_.digit(cell) != 0; }));
}

KakuroGame::Tally KakuroGame::tally(const Run& run) const {
  Tally tally;
  Digits seen;
  for (const CellIndex cell : run) {
    const Digit digit = attempt_.digit(cell);
    tally.total += digit;
    tally.filled += digit != 0 ? 1 : 0;
    tally.repeated |= seen & Digits::only(digit);
    seen |= Digits::only(digit);
  }
  return tally;
}

KakuroGame::RunState KakuroGame::state(const Run& run) const {
  const auto [total, filled, repeated] = tally(run);
  if (!repeated.empty()) return RunState::repeats;
  if (filled == run.length)
    return run.sum == 0 || total == run.sum ? RunState::right : RunState::wrong;
  return run.sum != 0 && total >= run.sum ? RunState::over : RunState::open;
}

std::vector<CellIndex> KakuroGame::conflicts() const {
  std::vector<CellIndex> cells;
  for (const Run& run : runs_.all()) {
    const RunState found = state(run);
    if (found == RunState::open || found == RunState::right) continue;
    const Digits guilty = found == RunState::repeats ? tally(run).repeated : Digits::all();
    for (const CellIndex cell : run)
      if (guilty.has(attempt_.digit(cell))) cells.push_back(cell);
  }
  return sorted_once(std::move(cells));
}

bool KakuroGame::won() const {
  return std::ranges::all_of(runs_.all(),
                             [&](const Run& run) { return state(run) == RunState::right; });
}

std::string KakuroGame::why_not_won() const {
  if (filled() < whites()) return {};
  for (const Run& run : runs_.all()) {
    if (state(run) == RunState::right) continue;
    const Tally found = tally(run);
    const std::string fault = found.repeated.empty()
                                  ? fmt::format("adds up to {}, not {}", found.total, run.sum)
                                  : fmt::format("has {} twice", found.repeated.lowest());
    return fmt::format("Every cell is filled, but the {} run from {} {}.", name(run.direction),
                       place_name(runs_.size().spot(run.first)), fault);
  }
  return {};
}

}  // namespace addend::play
