#include "addend/kakuro/play/editor.hpp"

#include <utility>

namespace addend::kakuro {

namespace {

using Squares = Sheet<Editor::Square>;

Editor::Square fresh_square(Spot spot) { return {{.white = spot.row > 0 && spot.col > 0}}; }

auto& sum_in(auto& cell, Direction direction) {
  return direction == across ? cell.across : cell.down;
}

bool only_adds(const Squares& before, const Squares& after) {
  const auto kept = [](int was, int is) { return was == 0 || was == is; };
  return before.size == after.size &&
         std::ranges::equal(before.squares, after.squares, [&](const auto& one, const auto& other) {
           const auto [was, is] = std::pair(one.cell, other.cell);
           return was.white == is.white && kept(was.given, is.given) &&
                  kept(was.across, is.across) && kept(was.down, is.down);
         });
}

}  // namespace

Editor::Editor() {
  resize({9, 9});
  sheet_.forget();
}

void Editor::load(const Attempt& attempt) {
  const Size size = attempt.puzzle.size;
  sheet_.change([&](Squares& sheet) {
    sheet = {.outline = attempt.puzzle.outline};
    sheet.resize(size, [&](Spot spot) {
      return Square{attempt.puzzle.at(spot), attempt.entry(size.index(spot))};
    });
  });
  // The usual first cell may lie outside it.
  if (attempt.puzzle.outline) choose(size.spot(attempt.puzzle.white_cells().front()));
}

// A hint is true of the puzzle that it was given for, and of any with more sums or givens.
void Editor::change(const std::function<void(Squares&)>& edit, bool continues) {
  sheet_.change(
      [&](Squares& sheet) {
        edit(sheet);
        if (only_adds(sheet_.now(), sheet)) return;
        for (Square& square : sheet.squares)
          if (square.hinted) square = {square.cell};
      },
      continues);
}

void Editor::resize(Size size) {
  change([&](Squares& sheet) { sheet.resize(size, fresh_square); });
}

void Editor::clear() {
  change([](Squares& sheet) { sheet.resize(std::exchange(sheet, {}).size, fresh_square); });
}

Spot Editor::chosen() const {
  const Size size = sheet_.now().size;
  return {std::min(chosen_.row, size.rows - 1), std::min(chosen_.col, size.cols - 1)};
}

int Editor::run_length(Spot spot, Direction direction) const {
  const Squares& sheet = sheet_.now();
  if (sheet.at(spot).cell.white) return 0;
  for (int length = 0;; ++length) {
    ++(direction == across ? spot.col : spot.row);
    if (!sheet.size.holds(spot) || !sheet.at(spot).cell.white) return length;
  }
}

void Editor::choose(Spot spot, Direction half) {
  if (!sheet_.now().size.holds(spot)) return;
  chosen_ = spot;
  first_digit_ = 0;
  const auto in_use = [&](Direction direction) {
    return run_length(spot, direction) > 0 || sum_in(sheet_.now().at(spot).cell, direction) != 0;
  };
  half_ = in_use(across) == in_use(down) ? half : in_use(across) ? across : down;
}

void Editor::step(int rows, int cols) {
  choose({chosen().row + rows, chosen().col + cols}, cols != 0 ? across : down);
}

void Editor::switch_half() { choose(chosen(), half_ == across ? down : across); }

bool Editor::lacks_sum(Spot spot, Direction direction) const {
  return sum_in(sheet_.now().at(spot).cell, direction) == 0 && wants_sum(spot, direction);
}

bool Editor::is_half_typed(Spot spot, Direction direction) const {
  return first_digit_ != 0 && spot == chosen() && direction == half_ &&
         wants_sum(spot, direction) &&
         sum_in(sheet_.now().at(spot).cell, direction) == first_digit_;
}

bool Editor::blank() const {
  const Squares& sheet = sheet_.now();
  for (int cell = 0; cell < sheet.extent.cells(); ++cell)
    if (sheet.squares[cell] != fresh_square(sheet.extent.spot(cell))) return false;
  return true;
}

int Editor::missing() const {
  int count = is_half_typed(chosen(), half_) ? 1 : 0;
  for (int cell = 0; cell < sheet_.now().size.cells(); ++cell)
    for (const Direction direction : {across, down})
      count += lacks_sum(sheet_.now().size.spot(cell), direction) ? 1 : 0;
  return count;
}

// A sum in the wrong half of its cell has been copied, if badly.
bool Editor::copying() const {
  const Squares& sheet = sheet_.now();
  int misplaced = 0;
  for (int cell = 0; cell < sheet.size.cells(); ++cell)
    for (const auto& [own, other] : {std::pair(across, down), std::pair(down, across)})
      if (const Spot spot = sheet.size.spot(cell); lacks_sum(spot, own))
        misplaced +=
            sum_in(sheet.at(spot).cell, other) != 0 && run_length(spot, other) == 0 ? 1 : 0;
  return missing() > sheet.gaps + misplaced;
}

void Editor::accept_gaps() {
  change([&](Squares& sheet) { sheet.gaps = missing(); });
}

// In reading order, where a cell's down sum comes first. From a white cell it starts at the top.
void Editor::go_to_missing_sum() {
  const Size size = sheet_.now().size;
  const int from = sheet_.now().at(chosen()).cell.white
                       ? 0
                       : (2 * size.index(chosen())) + (half_ == down ? 1 : 2);
  first_digit_ = 0;
  for (int place = from; place < from + (2 * size.cells()); ++place) {
    const Spot spot = size.spot(place / 2 % size.cells());
    if (const Direction half = place % 2 == 0 ? down : across; lacks_sum(spot, half))
      return choose(spot, half);
  }
}

void Editor::paint(Spot spot, bool white, bool symmetric, bool continues) {
  change(
      [&](Squares& sheet) {
        for (const Spot each :
             {spot,
              symmetric ? Spot{sheet.size.rows - spot.row, sheet.size.cols - spot.col} : spot})
          if (sheet.size.holds(each) && each.row > 0 && each.col > 0 &&
              sheet.at(each).cell.white != white)
            sheet.at(each) = {{.white = white}};
      },
      continues);
  choose(spot);
}

void Editor::turn(bool symmetric) {
  paint(chosen(), !sheet_.now().at(chosen()).cell.white, symmetric, false);
}

void Editor::spread(Spot spot, bool symmetric) {
  if (spot.row > 0 && spot.col > 0 && chosen().row > 0 && chosen().col > 0)
    paint(spot, sheet_.now().at(chosen()).cell.white, symmetric, true);
}

void Editor::type(int digit, bool printed) {
  if (sheet_.now().at(chosen()).cell.white)
    return change([&](Squares& sheet) {
      sheet.at(chosen()) = {Cell::blank(printed ? digit : 0),
                            static_cast<Digit>(printed ? 0 : digit)};
    });
  const int tens = std::exchange(first_digit_, 0);
  const int sum = (10 * tens) + digit;
  change([&](Squares& sheet) { sum_in(sheet.at(chosen()).cell, half_) = sum; });
  // A 3 or a 4 is all of a sum only in a run of one or two cells, and no sum starts with more.
  if (sum > 0 && sum <= (run_length(chosen(), half_) <= 2 ? 2 : 4))
    first_digit_ = sum;
  else if (sum > 0)
    go_to_missing_sum();
}

void Editor::erase() {
  first_digit_ = 0;
  type(0, false);
}

void Editor::take_hint(Spot spot, Digit digit) {
  if (sheet_.now().at(spot).cell != Cell::blank()) return;
  change([&](Squares& sheet) { sheet.at(spot) = {Cell::blank(), digit, true}; });
  choose(spot);
}

void Editor::repair(const std::vector<std::pair<Spot, Cell>>& changes) {
  change([&](Squares& sheet) {
    for (const auto& [spot, cell] : changes) sheet.at(spot) = {cell};
  });
}

Attempt Editor::attempt() const {
  const Squares& sheet = sheet_.now();
  Attempt attempt{.puzzle = Puzzle(sheet.size), .last_move = chosen()};
  attempt.puzzle.outline = sheet.outline;
  for (int cell = 0; cell < sheet.size.cells(); ++cell) {
    attempt.puzzle.cells[cell] = sheet.at(sheet.size.spot(cell)).cell;
    attempt.entries.push_back(sheet.at(sheet.size.spot(cell)).entry);
  }
  if (is_half_typed(chosen(), half_)) sum_in(attempt.puzzle.at(chosen()), half_) = 0;
  return without_empty_lists(std::move(attempt));
}

}  // namespace addend::kakuro
