// A run with one set needs each of its digits. If the crossing runs keep one out of every cell but
// one, it goes there. Example: 7 in three cells is 1, 2 and 4; if two cells cannot be 4, the third
// is.

#include <bit>

#include "addend/kakuro/reason/phrases.hpp"
#include "addend/kakuro/reason/techniques.hpp"

namespace addend::kakuro {

std::optional<Finding> find_only_place(const RunView& run) {
  if (run.set_count != 1) return std::nullopt;
  for (const Digit digit : run.possible)
    if (const unsigned places = run.places(Digits::only(digit)); std::has_single_bit(places))
      return Finding{
          .technique = Technique::only_place, .digit = digit, .place = std::countr_zero(places)};
  return std::nullopt;
}

std::string say_only_place(const Step& step, const Position& position) {
  const Run& run = position.runs()[step.run];
  std::vector<std::string> obstacles;
  for (const CellIndex cell : run) {
    if (cell == step.cell || !position.open(cell)) continue;
    const RunIndex crossing = position.runs().crossing(run, cell);
    obstacles.push_back(
        fmt::format("{} ({} {})", cell_name(position, cell), run_name(position, crossing),
                    position.remainder(crossing).placed.has(step.digit) ? "already has one"
                                                                        : "cannot use one"));
  }
  return fmt::format("{} is {}. The {} cannot go in {}, so it goes in {}.",
                     task_name(position, step.run), all_of(position.remainder(step.run).possible),
                     step.digit, listed(obstacles, "or"), cell_name(position, step.cell));
}

}  // namespace addend::kakuro
