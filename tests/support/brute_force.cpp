#include "support/brute_force.hpp"

#include <algorithm>
#include <bit>
#include <set>

namespace addend::test {
namespace {

using Choices = std::vector<unsigned>;

// Tries every digit in every cell. Where the rest depends only on the digits used so far, it
// remembers whether that worked out.
struct RunFiller {
  const Choices& offered;
  int sum;
  Choices usable;
  std::vector<signed char> known = std::vector<signed char>(1024, -1);

  bool fill(std::size_t place, unsigned used, int total) {
    if (place == offered.size()) return sum == 0 || total == sum;
    if (known[used] >= 0) return known[used] != 0;
    bool any = false;
    for (int digit = 1; digit <= 9 && (sum == 0 || total + digit <= sum); ++digit) {
      const unsigned bit = 1U << digit;
      if ((offered[place] & ~used & bit) == 0 || !fill(place + 1, used | bit, total + digit))
        continue;
      usable[place] |= bit;
      any = true;
    }
    known[used] = any ? 1 : 0;
    return any;
  }
};

struct Counter {
  std::vector<PlainRun> runs;
  std::vector<std::vector<int>> runs_of_cell;
  std::size_t limit;
  std::vector<kakuro::Fill> answers;

  bool narrow(Choices& choices, std::set<int> waiting) const {
    while (!waiting.empty()) {
      const int index = waiting.extract(waiting.begin()).value();
      const PlainRun& run = runs[index];
      Choices offered;
      for (const int cell : run.cells) offered.push_back(choices[cell]);
      const Choices usable = usable_digits(offered, run.sum);
      if (usable.empty() || usable[0] == 0) return false;
      for (std::size_t place = 0; place < usable.size(); ++place) {
        if (usable[place] == offered[place]) continue;
        choices[run.cells[place]] = usable[place];
        for (const int other : runs_of_cell[run.cells[place]])
          if (other != index) waiting.insert(other);
      }
    }
    return true;
  }

  bool suppose(Choices& choices, std::size_t cell, unsigned digits) const {
    choices[cell] = digits;
    return narrow(choices, {runs_of_cell[cell].begin(), runs_of_cell[cell].end()});
  }

  // Without this, large puzzles with many hard steps would take too long.
  bool drop_what_fails_at_once(Choices& choices) const {
    for (Choices before; before != choices;) {
      before = choices;
      for (std::size_t cell = 0; cell < choices.size(); ++cell)
        for (unsigned bit = 2; bit < 1024 && std::popcount(choices[cell]) > 1; bit *= 2) {
          if ((choices[cell] & bit) == 0) continue;
          Choices trial = choices;
          if (!suppose(trial, cell, bit) && !suppose(choices, cell, choices[cell] & ~bit))
            return false;
        }
    }
    return true;
  }

  void search(const Choices& choices) {
    const auto open =
        std::ranges::find_if(choices, [](unsigned bits) { return std::popcount(bits) > 1; });
    if (open == choices.end()) {
      auto& answer = answers.emplace_back();
      for (const unsigned bits : choices) answer.push_back(bits == 0 ? 0 : std::countr_zero(bits));
      return;
    }
    for (unsigned bit = 2; bit < 1024 && answers.size() < limit; bit *= 2) {
      if ((*open & bit) == 0) continue;
      Choices trial = choices;
      if (suppose(trial, open - choices.begin(), bit)) search(trial);
    }
  }
};

}  // namespace

std::vector<unsigned> usable_digits(const std::vector<unsigned>& offered, int sum) {
  RunFiller filler{offered, sum, Choices(offered.size())};
  filler.fill(0, 0, 0);
  return filler.usable;
}

std::vector<PlainRun> plain_runs(const kakuro::Puzzle& puzzle) {
  std::vector<PlainRun> runs;
  for (const bool across : {true, false}) {
    const int lines = across ? puzzle.size.rows : puzzle.size.cols;
    const int length = across ? puzzle.size.cols : puzzle.size.rows;
    for (int line = 0; line < lines; ++line) {
      runs.push_back({.across = across});
      for (int place = 0; place < length; ++place) {
        const int index = across ? (line * length) + place : (place * lines) + line;
        const kakuro::Cell cell = puzzle.cells[index];
        if (cell.white)
          runs.back().cells.push_back(index);
        else
          runs.push_back({.sum = across ? cell.across : cell.down, .across = across});
      }
    }
  }
  std::erase_if(runs, [](const PlainRun& run) { return run.cells.empty() && run.sum == 0; });
  return runs;
}

bool is_answer(const kakuro::Puzzle& puzzle, const kakuro::Fill& fill) {
  if (fill.size() != puzzle.cells.size()) return false;
  for (std::size_t index = 0; index < fill.size(); ++index) {
    const kakuro::Cell cell = puzzle.cells[index];
    if (cell.white != (fill[index] != 0) || fill[index] > 9) return false;
    if (cell.given != 0 && cell.given != fill[index]) return false;
  }
  return std::ranges::all_of(plain_runs(puzzle), [&](const PlainRun& run) {
    std::set<int> digits;
    int total = 0;
    for (const int cell : run.cells) {
      digits.insert(fill[cell]);
      total += fill[cell];
    }
    return digits.size() == run.cells.size() && (run.sum == 0 || run.sum == total);
  });
}

std::vector<kakuro::Fill> all_answers(const kakuro::Puzzle& puzzle, std::size_t limit) {
  Counter counter{plain_runs(puzzle), std::vector<std::vector<int>>(puzzle.cells.size()), limit};
  std::set<int> every_run;
  for (int run = 0; run < std::ssize(counter.runs); ++run) {
    every_run.insert(run);
    for (const int cell : counter.runs[run].cells) counter.runs_of_cell[cell].push_back(run);
  }
  Choices choices;
  for (const kakuro::Cell cell : puzzle.cells)
    choices.push_back(!cell.white ? 0 : cell.given != 0 ? 1U << cell.given : 0x3fe);
  if (counter.narrow(choices, every_run) &&
      (choices.size() < 50 || counter.drop_what_fails_at_once(choices)))
    counter.search(choices);
  return counter.answers;
}

}  // namespace addend::test
