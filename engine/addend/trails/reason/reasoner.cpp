#include "addend/trails/reason/reasoner.hpp"

#include "addend/trails/reason/tries.hpp"

namespace addend::trails {
namespace {

constexpr int cells_of_a_cross = 5;  // A cell and all four of its neighbours.

constexpr Level next_level(Level level) { return static_cast<Level>(static_cast<int>(level) + 1); }

}  // namespace

void Reasoner::start(const Catalogue& catalogue) {
  catalogue_ = &catalogue;
  now_.free = catalogue.free();
  now_.alive = catalogue.all();
}

void Reasoner::draw(Position& position, int line) const {
  position.free -= (*catalogue_)[line];
  catalogue_->drop_meeting((*catalogue_)[line], position.alive);
}

// The smallest area whose sum is no multiple of the target, if `free` is in pieces and has one.
Cells Reasoner::bad_area(Cells free) const {
  Cells smallest;
  for (Cells left = free; !left.empty();) {
    const Cells area = catalogue_->geometry().first_area(left);
    left -= area;
    if (area != free && catalogue_->board().sum(area) % catalogue_->board().rules.target != 0 &&
        (smallest.empty() || area.count() < smallest.count()))
      smallest = area;
  }
  return smallest;
}

// A stranded cell is easier to see if it has few lines, and they all need the same cell of `line`.
std::optional<Step> Reasoner::find_shared_cell(int line, Cells stranded) const {
  for (const CellIndex cell : stranded.list()) {
    Step step{.technique = Technique::shared_cell, .line = (*catalogue_)[line], .cell = cell};
    Cells shared = step.line;
    catalogue_->for_each_through(cell, now_.alive, [&](int other) {
      shared = shared & (*catalogue_)[other];
      if (!shared.empty()) step.cited.push_back((*catalogue_)[other]);
    });
    if (shared.empty() || std::ssize(step.cited) >= most_lines_cited(Level::medium)) continue;
    step.shared = shared.first();
    return step;
  }
  return std::nullopt;
}

// Draws the lines that easy steps force. True, with the dead end in `step`, if they lead to one.
bool Reasoner::follow(Position& position, Step& step, Budget& budget) {
  while (!position.free.empty() && !budget.spent()) {
    budget.spend(20 + std::ssize(position.alive));
    step.dead_end.area = bad_area(position.free);
    if (!step.dead_end.area.empty()) return true;
    catalogue_->by_crowding(position.free, position.alive, most_lines_cited(Level::easy), tight_);
    if (!tight_.empty() && tight_[0].lines == 0) {
      step.dead_end.cell = tight_[0].cell;
      return true;
    }
    int forced = -1;
    Forcing forcing;
    for (auto crowd = tight_.begin(); crowd != tight_.end() && forced < 0; ++crowd) {
      // If every line cuts an area off, any of them shows the dead end.
      int sound = 0;
      forcing.cell = crowd->cell;
      forcing.rivals.clear();
      catalogue_->for_each_through(crowd->cell, position.alive, [&](int line) {
        const Cells cut =
            crowd->lines > 1 ? bad_area(position.free - (*catalogue_)[line]) : Cells{};
        if (cut.empty() || sound == 0) forced = line;
        if (cut.empty())
          ++sound;
        else
          forcing.rivals.push_back({(*catalogue_)[line], cut});
      });
      if (sound > 1) forced = -1;
      if (sound == 0) forcing.rivals.pop_back();
    }
    if (forced < 0) break;
    step.cited.push_back((*catalogue_)[forced]);
    step.forcings.push_back(std::move(forcing));
    draw(position, forced);
  }
  return false;
}

std::optional<Step> Reasoner::rule_out(int line, Level level, Budget& budget) {
  if (level < stands_below_[line]) return std::nullopt;
  budget.spend(10 + std::ssize(now_.alive));
  Step step{.technique = Technique::cut_off, .line = (*catalogue_)[line]};
  if (stands_below_[line] == Level::easy) step.dead_end.area = bad_area(now_.free - step.line);
  if (!step.dead_end.area.empty()) return step;
  if (level >= Level::medium) {
    after_ = now_;
    draw(after_, line);
    Cells stranded;
    after_.free.for_each([&](CellIndex cell) {
      if (!catalogue_->any_through(cell, after_.alive)) stranded.add(cell);
    });
    if (auto shared = find_shared_cell(line, stranded)) return shared;
    if (level >= Level::hard && !stranded.empty()) {
      step.technique = Technique::stranded_cell;
      step.cell = catalogue_->least_crowded(stranded, now_.alive).cell;
      return step;
    }
    step.technique = Technique::trial;
    if (level >= Level::expert && follow(after_, step, budget)) return step;
  }
  stands_below_[line] = next_level(level);
  return std::nullopt;
}

// By the work of finding the cell's lines and keeping them in mind. A beginner looks only at the
// edge of what is left.
Level Reasoner::level_of_looking_at(Catalogue::Crowd crowd) const {
  const Board& board = catalogue_->board();
  if (crowd.lines > most_lines_cited(Level::medium)) return Level::hard;
  const int part_lines = count_part_lines(board, now_.free, crowd.cell, most_part_lines_if_medium);
  if (part_lines > most_part_lines_if_medium) return Level::hard;
  const Cells neighbours = catalogue_->geometry().around(Cells::only(crowd.cell)) & now_.free;
  const bool is_at_an_edge = neighbours.count() < cells_of_a_cross;
  return crowd.lines <= most_lines_cited(Level::easy) && part_lines <= most_part_lines_if_easy &&
                 is_at_an_edge
             ? Level::easy
             : Level::medium;
}

std::optional<Reasoner::Move> Reasoner::find_move(std::span<const int> lines, Level from,
                                                  Level up_to, Budget& budget,
                                                  std::optional<CellIndex> at) {
  std::array<int, most_cells> line_of;
  Cells cells;
  for (const int line : lines) {
    cells |= (*catalogue_)[line];
    (*catalogue_)[line].for_each([&](CellIndex cell) { line_of[cell] = line; });
  }
  if (at) cells = cells & Cells::only(*at);
  catalogue_->by_crowding(cells & now_.free, now_.alive, most_lines_cited(up_to), crowds_);
  stands_below_.assign(catalogue_->size(), Level::easy);
  budget.spend(20 + (catalogue_->size() / 16));

  for (Level level = from; level <= up_to; level = next_level(level))
    for (const auto [count, cell] : crowds_) {
      if (count > most_lines_cited(level) || budget.spent()) break;
      if (level < Level::hard && level_of_looking_at({count, cell}) > level) continue;
      Move move{level, line_of[cell]};
      bool open = false;
      catalogue_->for_each_through(cell, now_.alive,
                                   [&](int line) { open |= level < stands_below_[line]; });
      catalogue_->for_each_through(cell, now_.alive, [&](int line) {
        if (open || line == move.line) return;
        auto step = budget.spent() ? std::nullopt : rule_out(line, level, budget);
        if (step) move.steps.push_back(std::move(*step));
        open = !step;
      });
      if (open) continue;
      const Level looking = level_of_looking_at({count, cell});
      const Technique technique = looking == Level::easy     ? Technique::only_line
                                  : looking == Level::medium ? Technique::busy_cell
                                                             : Technique::crowded_cell;
      Step last{.technique = technique, .line = (*catalogue_)[move.line], .cell = cell};
      catalogue_->for_each_through(cell, now_.alive,
                                   [&](int line) { last.cited.push_back((*catalogue_)[line]); });
      move.steps.push_back(std::move(last));
      return move;
    }
  return std::nullopt;
}

std::optional<Step> Reasoner::why_lost(Budget& budget) {
  Step step{.technique = Technique::trial};
  after_ = now_;
  return follow(after_, step, budget) ? std::optional(step) : std::nullopt;
}

}  // namespace addend::trails
