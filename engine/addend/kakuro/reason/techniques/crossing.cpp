// A cell takes the one digit that both its runs allow. A person sees that in one of three ways:
// one run has a single set (24 in three cells), one run's highest digit is the other's lowest, or
// the two lists of digits simply have one in common.

#include <utility>

#include "addend/kakuro/reason/phrases.hpp"
#include "addend/kakuro/reason/techniques.hpp"

namespace addend::kakuro {
namespace {

// The cell's two runs, the one that allows fewer digits first.
std::array<RunIndex, 2> tighter_first(const Position& position, CellIndex cell) {
  auto runs = position.runs().through(cell);
  const auto looseness = [&](RunIndex run) {
    return std::pair(position.remainder(run).set_count != 1,
                     position.remainder(run).possible.count());
  };
  if (looseness(runs[1]) < looseness(runs[0])) std::swap(runs[0], runs[1]);
  return runs;
}

}  // namespace

Technique name_crossing(const Position& position, CellIndex cell) {
  const Remainder& row = position.remainder(position.runs().through(cell)[across]);
  const Remainder& column = position.remainder(position.runs().through(cell)[down]);
  if (row.set_count == 1 || column.set_count == 1) return Technique::one_set;
  const bool ends_meet = row.possible.highest() == column.possible.lowest() ||
                         row.possible.lowest() == column.possible.highest();
  return ends_meet ? Technique::high_low : Technique::shared_digit;
}

std::string say_one_set(const Step& step, const Position& position) {
  const auto [tight, other] = tighter_first(position, step.cell);
  const Digits set = position.remainder(tight).possible;
  const std::string opening = fmt::format("{} is {}.", task_name(position, tight), all_of(set));
  if (const Digits rest = set - Digits::only(step.digit);
      rest.within(position.remainder(other).placed))
    return fmt::format("{} {} already has {}, which leaves {}.", opening,
                       capitalised(run_name(position, other)), all_of(rest), step.digit);
  return fmt::format("{} Only {} also fits {}.", opening, step.digit, task_name(position, other));
}

std::string say_high_low(const Step& step, const Position& position) {
  auto [low, high] = position.runs().through(step.cell);
  if (position.remainder(low).possible.highest() != step.digit) std::swap(low, high);
  return fmt::format("{0} allows nothing above {2}, and {1} nothing below {2}.",
                     task_name(position, low), task_name(position, high), step.digit);
}

std::string say_shared_digit(const Step& step, const Position& position) {
  const auto [tight, other] = tighter_first(position, step.cell);
  return fmt::format("{} allows {}. {} allows {}. They share only {}.", task_name(position, tight),
                     one_of(position.remainder(tight).possible),
                     capitalised(task_name(position, other)),
                     one_of(position.remainder(other).possible), step.digit);
}

}  // namespace addend::kakuro
