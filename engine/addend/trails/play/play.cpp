#include "addend/trails/play/play.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "addend/trails/catalogue.hpp"

namespace addend::trails {

Play::Play(Attempt attempt)
    : attempt_{std::move(attempt.board)}, free_(attempt_.board.cells()), cursor_(free_.first()) {
  for (const Line& line : attempt.lines)
    if (!std::ranges::contains(attempt_.lines, line)) apply({line});
}

// Removals come first, so that a turn can exchange lines. False if one to add does not count.
bool Play::apply(const Turn& turn) {
  in_hand_.clear();
  Turn added;
  for (const Line& line : turn) {
    if (std::erase(attempt_.lines, line) > 0)
      free_ |= Cells::of(line);
    else
      added.push_back(line);
  }
  return std::ranges::all_of(added, [&](const Line& line) {
    if (!fault_of(attempt_.board, line, free_).empty()) return false;
    attempt_.lines.push_back(line);
    free_ -= Cells::of(line);
    return true;
  });
}

bool Play::replay(const History<Turn>& history) {
  for (const Turn& turn : history.turns)
    if (!apply(history_.add(turn))) return false;
  while (history_.done > history.done) undo();
  return history_.done == history.done;
}

void Play::take(Turn turn) {
  if (!turn.empty()) apply(history_.add(std::move(turn)));
}

// Shortens the line in hand to `cell`, or grows it by `cell`.
bool Play::reach(CellIndex cell) {
  if (const auto found = std::ranges::find(in_hand_, cell); found != in_hand_.end()) {
    in_hand_.erase(found + 1, in_hand_.end());
  } else {
    if (in_hand_.empty() || !free_.has(cell) || !attempt_.board.touch(in_hand_.back(), cell) ||
        sum_in_hand() > attempt_.board.rules.target)
      return false;
    in_hand_.push_back(cell);
  }
  cursor_ = cell;
  return true;
}

void Play::press(Spot spot) {
  if (!attempt_.board.size.holds(spot)) return;
  const CellIndex cell = cursor_ = attempt_.board.size.index(spot);
  if (in_hand_ == Line{cell} || !free_.has(cell)) {
    // A miss while drawing only lets go of the line in hand.
    if (std::exchange(in_hand_, {}).empty()) erase();
  } else if (!reach(cell)) {
    in_hand_ = {cell};
  }
}

void Play::drag(Spot spot) {
  const Size size = attempt_.board.size;
  if (in_hand_.empty() || !size.holds(spot)) return;
  if (std::ranges::contains(in_hand_, size.index(spot))) reach(size.index(spot));
  while (in_hand_.back() != size.index(spot)) {
    const Spot end = size.spot(in_hand_.back());
    const int down = spot.row - end.row;
    const int right = spot.col - end.col;
    std::array ways{Spot{end.row + std::clamp(down, -1, 1), end.col},
                    Spot{end.row, end.col + std::clamp(right, -1, 1)}};
    if (std::abs(right) > std::abs(down)) std::swap(ways[0], ways[1]);
    if (std::ranges::none_of(ways, [&](Spot way) {
          return !std::ranges::contains(in_hand_, size.index(way)) && reach(size.index(way));
        }))
      return;
  }
}

void Play::release() { lay(Line(in_hand_)); }

void Play::step(int rows, int cols) {
  const Size size = attempt_.board.size;
  const Spot next{size.spot(cursor_).row + rows, size.spot(cursor_).col + cols};
  if (!size.holds(next)) return;
  if (in_hand_.empty())
    cursor_ = size.index(next);
  else if (reach(size.index(next)))
    release();
}

void Play::erase() {
  if (!in_hand_.empty()) {
    in_hand_.pop_back();
    if (!in_hand_.empty()) cursor_ = in_hand_.back();
    return;
  }
  const auto under = std::ranges::find_if(
      attempt_.lines, [&](const Line& line) { return std::ranges::contains(line, cursor_); });
  if (under != attempt_.lines.end()) take({*under});
}

void Play::lay(const Line& line) {
  if (fault_of(attempt_.board, line, free_).empty()) take({line});
}

void Play::take_back(std::span<const int> lines) {
  Turn turn;
  for (int index = 0; index < std::ssize(attempt_.lines); ++index)
    if (std::ranges::contains(lines, index)) turn.push_back(attempt_.lines[index]);
  take(std::move(turn));
}

void Play::rewrite(std::span<const Line> lines) {
  Turn turn = attempt_.lines;
  const Play sound({attempt_.board, {lines.begin(), lines.end()}});
  for (const Line& line : sound.attempt_.lines)
    if (std::erase(turn, line) == 0) turn.push_back(line);
  in_hand_.clear();
  take(std::move(turn));
}

bool Play::bring(const Attempt& position) {
  std::vector<Line> lines = position.lines;
  lines.insert(lines.end(), attempt_.lines.begin(), attempt_.lines.end());
  const std::size_t before = history_.done;
  rewrite(lines);
  return history_.done != before;
}

void Play::undo() {
  if (!in_hand_.empty())
    drop();
  else if (history_.can_undo())
    apply(history_.undo());
}

void Play::redo() {
  if (history_.can_redo()) apply(history_.redo());
}

std::string Play::message(bool is_stuck) const {
  if (in_hand_.empty()) return is_stuck ? "No line is left to draw." : "";
  const Board& board = attempt_.board;
  const std::string fault =
      sum_in_hand() < board.rules.target ? "" : fault_of(board, in_hand_, free_);
  return fault.empty() ? fault : fmt::format("This line {}.", fault);
}

// Listing runs out of so small a budget only where lines abound.
bool Play::stuck() const {
  Catalogue catalogue;
  Budget budget(20'000);
  return !won() && catalogue.list(attempt_.board, free_, budget) && catalogue.size() == 0;
}

}  // namespace addend::trails
