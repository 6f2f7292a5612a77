#include "addend/trails/reason/step.hpp"

#include <fmt/format.h>

#include "addend/core/words.hpp"

namespace addend::trails {
namespace {

std::string cell_name(const Board& board, CellIndex cell) {
  return fmt::format("the {} at {}", board.digits[cell], short_name(board.size.spot(cell)));
}

std::string sentence(const Step& step, const ToldStep& told, const Board& board) {
  const std::string line = line_name(board, told.line);
  const std::string cell = cell_name(board, step.cell);
  switch (step.technique) {
    case Technique::only_line:
    case Technique::busy_cell:
    case Technique::crowded_cell:
      if (step.cited.size() == 1) return fmt::format("Only one line can cover {}: {}.", cell, line);
      return fmt::format("That leaves one of the {} through {}: {}.",
                         counted(step.cited.size(), "line"), cell, line);
    case Technique::cut_off:
      return fmt::format("With {}, {}.", line, describe(step.dead_end, board));
    case Technique::shared_cell:
      return fmt::format(
          "Every line through {} also takes {}. So {}, which takes that cell without it, is out.",
          cell, short_name(board.size.spot(step.shared)), line);
    case Technique::stranded_cell:
      return fmt::format("With {}, {}.", line, describe({.cell = step.cell}, board));
    case Technique::trial: {
      std::vector<std::string> forced;
      forced.reserve(told.cited.size());
      for (const Line& next : told.cited) forced.push_back(line_name(board, next));
      return fmt::format("Try {}. That forces {}, and then {}.", line, listed(forced, "and then"),
                         describe(step.dead_end, board));
    }
    case Technique::search:
      return fmt::format(
          "No short reason settles anything here. A search of every possibility finds {} in every "
          "answer.",
          line);
    case Technique::free_choice: break;
  }
  return fmt::format(
      "No line is forced: the board can be finished in several ways. One of them has {}.", line);
}

}  // namespace

std::string describe(const DeadEnd& dead_end, const Board& board) {
  const int count = dead_end.area.count();
  if (count == 0) return fmt::format("no line is left for {}", cell_name(board, dead_end.cell));
  const std::string first = cell_name(board, dead_end.area.first());
  if (count == 1) return fmt::format("{} is cut off alone", first);
  return fmt::format("{} from {} are cut off, and their sum, {}, is no multiple of {}",
                     counted(count, "cell"), short_name(board.size.spot(dead_end.area.first())),
                     board.sum(dead_end.area), board.rules.target);
}

ToldStep tell(const Step& step, const Board& board) {
  ToldStep told{step.technique, step.draws(), {}, line_through(board, step.line)};
  Cells cells = step.line | step.dead_end.area;
  if (step.dead_end.area.empty())
    cells.add(step.technique == Technique::trial ? step.dead_end.cell : step.cell);
  for (const Cells line : step.cited) {
    told.cited.push_back(line_through(board, line));
    cells |= line;
  }
  told.cells = cells.list();
  told.text = sentence(step, told, board);
  return told;
}

}  // namespace addend::trails
