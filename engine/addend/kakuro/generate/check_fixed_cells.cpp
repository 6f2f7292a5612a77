// Why a layout or a draft cannot be finished, where that is quick to tell.

#include <fmt/format.h>

#include <algorithm>

#include "addend/core/words.hpp"
#include "addend/kakuro/diagnose/check.hpp"
#include "addend/kakuro/generate/check_options.hpp"
#include "addend/kakuro/reason/grade.hpp"

namespace addend::kakuro {
namespace {

// Fewer white cells than these were never seen to need the level.
constexpr int least_cells_for(Level level) {
  return level == Level::master ? 11 : level == Level::expert ? 7 : 1;
}

constexpr Work checking_for_each_cell = 2000;

// Each holds all nine digits, so exchanging them whole keeps every sum and gives a second answer.
bool are_interchangeable(const Runs& runs, const Run& one, const Run& other) {
  if (other.length != longest_run || other.first == one.first) return false;
  for (int place = 0; place < longest_run; ++place)
    if (runs.crossing(one, one.cell(place)) != runs.crossing(other, other.cell(place)))
      return false;
  return true;
}

// The cells that are surely white, with the sums of the runs whose length is sure. Whatever the
// rest becomes, its answer is one of this puzzle's.
Puzzle sure_part_of(const Sketch& sketch) {
  Puzzle sure = sketch.puzzle;
  for (int cell = 0; cell < sure.size.cells(); ++cell)
    sure.cells[cell].white = sketch.surely_white(cell);
  const Runs runs(sure);
  for (const Run& run : runs.all())
    if (const auto [row, col] = sure.size.spot(run.cell(run.length - 1));
        run.sum != 0 &&
        sketch.puzzle.white(run.direction == across ? Spot{row, col + 1} : Spot{row + 1, col}))
      sum_of(sure, run) = 0;
  return sure;
}

class Checker {
 public:
  Checker(const GenerateOptions& options, const Brief& brief) : options_(options), brief_(brief) {}

  Result<void> check() const {
    if (std::ranges::none_of(brief_.sketch.puzzle.cells, &Cell::white))
      return fail(ErrorCode::bad_option,
                  options_.layout ? "The layout has no white cell."
                                  : fmt::format("The {} has no room for a run.", thing_));
    for (const Run& run : runs_.all())
      if (const auto sound = check_run(run); !sound) return sound;
    if (options_.draft)
      if (const auto sound = check_digits(); !sound) return sound;
    return check_room();
  }

 private:
  [[nodiscard]] std::unexpected<Error> impossible(std::string_view why) const {
    return fail(ErrorCode::impossible, fmt::format("This {} is impossible: {}", thing_, why));
  }

  [[nodiscard]] Result<void> check_run(const Run& run) const {
    const Spot spot = sure_.size.spot(run.first);
    const std::string start = place_name(spot);
    if (spot.row == 0 || spot.col == 0)
      return fail(ErrorCode::bad_option,
                  fmt::format("The {}'s top row and left column must be black, to hold the sums, "
                              "but {} is white.",
                              thing_, start));
    if (run.length > brief_.max_run)
      return impossible(
          fmt::format("the run from {} has {} cells, and {}.", start, run.length,
                      run.length > longest_run ? "there are only nine digits"
                      : least_sum(run.length) > brief_.max_sum
                          ? fmt::format("so many add up to more than {}", brief_.max_sum)
                          : fmt::format("the longest allowed has {}", brief_.max_run)));
    if (run.length < longest_run || options_.minimal_givens || !brief_.fixes_pattern()) return {};
    for (const CellIndex cell : runs_[runs_.crossing(run, run.first)])
      if (are_interchangeable(runs_, run, runs_[runs_.through(cell)[run.direction]]))
        return impossible(
            fmt::format("the nine-cell runs from {} and from {} can always be "
                        "exchanged, which gives a second answer. Allow givens to use it.",
                        start, place_name(sure_.size.spot(cell))));
    return {};
  }

  [[nodiscard]] Result<void> check_sum(const Run& run) const {
    const Cell clue = brief_.sketch.puzzle.cells[run.clue()];
    const int sum = run.direction == across ? clue.across : clue.down;
    const std::string where = fmt::format("the {} run from {}", name(run.direction),
                                          place_name(sure_.size.spot(run.first)));
    if (sum > brief_.max_sum)
      return impossible(
          fmt::format("{} adds up to {}, which is over {}.", where, sum, brief_.max_sum));
    if (clue.white || (brief_.lengths[run.clue()][run.direction] >> run.length) != 0) return {};
    return impossible(
        fmt::format("{} cannot add up to {} with the cells and digits that it has.", where,
                    sum != 0 ? std::to_string(sum) : fmt::format("{} or less", brief_.max_sum)));
  }

  [[nodiscard]] Result<void> check_digits() const {
    if (const Solution solution = solve(sure_, {.budget = budget_});
        solution.status == Status::none)
      for (const Problem& problem : find_problems(sure_, solution, budget_))
        if (problem.code != "missing_sum")
          return fail(
              ErrorCode::impossible,
              fmt::format(
                  "This draft is impossible. {}{}", problem.message,
                  problem.code == "repeated_given" ? " Put a black cell between the two." : ""));
    for (const Run& run : runs_.all())
      if (const auto sound = check_sum(run); !sound) return sound;
    return brief_.fixes_pattern() && !options_.minimal_givens ? check_if_whole() : Result<void>();
  }

  // Once every sum is settled, there is nothing to choose.
  [[nodiscard]] Result<void> check_if_whole() const {
    Puzzle whole = sure_;
    for (const Run& run : runs_.all()) {
      for (const CellIndex cell : run.sum == 0 ? run : Run{}) {
        if (sure_.cells[cell].given == 0) return {};
        sum_of(whole, run) += sure_.cells[cell].given;
      }
    }
    for (Cell& cell : whole.cells) cell.given = 0;
    if (const Solution solution = solve(whole, {.budget = budget_});
        solution.status == Status::multiple)
      return impossible(
          fmt::format("it settles every sum, and they have more than one answer. Two differ in {}.",
                      place_name(whole.size.spot(differences(solution).front()))));
    const auto graded = grade(whole);
    if (!graded || !options_.insists_on_level ||
        options_.level.value_or(graded->level) == graded->level)
      return {};
    return impossible(
        fmt::format("it settles every sum, and they make a puzzle that is {}, not {}.",
                    name(graded->level), name(*options_.level)));
  }

  // A hard step needs a run of three cells, and any other but an easy one a run of two.
  [[nodiscard]] Result<void> check_room() const {
    const Level level = options_.level.value_or(Level::easy);
    if (level == Level::easy || !options_.insists_on_level) return {};
    const Runs runs(brief_.sketch.puzzle);
    const int longest = std::ranges::max(runs.all(), {}, &Run::length).length;
    if (longest == 1 || (level == Level::hard && longest == 2))
      return fail(
          ErrorCode::impossible,
          fmt::format("This {}'s runs are too short for any {} step.", thing_, name(level)));
    if (std::ranges::count_if(brief_.sketch.puzzle.cells, &Cell::white) >= least_cells_for(level))
      return {};
    return fail(ErrorCode::not_offered,
                fmt::format("This {} is too small to be {}. That level starts at {} white cells.",
                            thing_, name(level), least_cells_for(level)));
  }

  const GenerateOptions& options_;
  const Brief& brief_;
  std::string_view thing_ = options_.layout ? "layout" : options_.draft ? "draft" : "shape";
  Puzzle sure_ = sure_part_of(brief_.sketch);
  Runs runs_{sure_};
  Work budget_ = checking_for_each_cell * sure_.size.cells();
};

}  // namespace

Result<void> check_fixed_cells(const GenerateOptions& options, const Brief& brief) {
  return Checker(options, brief).check();
}

}  // namespace addend::kakuro
