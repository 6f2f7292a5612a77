#include "addend/kakuro/solve/solver.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "addend/kakuro/solve/areas.hpp"
#include "addend/kakuro/solve/search.hpp"

namespace addend::kakuro {

namespace {

// Short searches find answers best, but only a long one can prove that there are no more. So one in
// 32 is long, with lengths in Luby's pattern: 1, 1, 2, 1, 1, 2, 4 and so on.
constexpr std::int64_t dead_ends_allowed(std::uint64_t search) {
  if (search % 32 != 0) return 20;
  std::uint64_t term = search / 32;
  while (!std::has_single_bit(term + 1)) term -= std::bit_floor(term) - 1;
  return 40 * static_cast<std::int64_t>(term + 1);
}

}  // namespace

// Filtering finishes most puzzles. What it leaves is split into areas, and each area gets rounds
// of growing effort. A round searches, and then tries each candidate alone: that finishes large
// puzzles with many separate hard steps, which a search would multiply together.
class Solver::Workings {
 public:
  Solution solve(const Puzzle& puzzle, const SolveOptions& options) {
    budget_ = Budget(options.budget);
    solution_ = {};
    solution_.status = decide(puzzle);
    if (solution_.status == Status::multiple) {
      solution_.other = solution_.answer;
      for (const auto& [cell, digit] : differences_) solution_.other[cell] = digit;
      count(options.count_up_to);
    } else if (solution_.status == Status::unique) {
      solution_.answers = 1;
    } else {
      solution_.answer.clear();
      solution_.answers_exact = solution_.status == Status::none;
    }
    solution_.work = options.budget - budget_.left();
    return std::move(solution_);
  }

 private:
  enum class Verdict : std::uint8_t { settled, no_answer, undecided };

  struct Task {
    Area area;
    int round = 0;
    std::uint64_t searches = 0;
    bool has_answer = false;
  };

  Status decide(const Puzzle& puzzle) {
    runs_.read(puzzle);
    if (runs_.has_stray_sum() || !candidates_.start(runs_, puzzle) || !candidates_.settle(budget_))
      return Status::none;
    if (budget_.spent()) return Status::unknown;
    if (candidates_.read_digits(solution_.answer)) return Status::unique;

    candidates_.list_open(open_);
    search_.start(runs_);
    differences_.clear();
    tasks_.clear();
    if (!add_tasks({.area = open_})) return Status::none;

    // In turn, so that an area with no answer is found even if another cannot be decided.
    for (std::size_t next = 0; next < tasks_.size(); ++next) {
      if (budget_.spent()) return Status::unknown;
      Task task = std::move(tasks_[next]);
      const Verdict verdict = work_on(task);
      if (verdict == Verdict::no_answer) return Status::none;
      ++task.round;
      if (verdict == Verdict::undecided && !add_tasks(task)) return Status::none;
    }
    return differences_.empty() ? Status::unique : Status::multiple;
  }

  bool add_tasks(const Task& whole) {
    areas_.clear();
    if (!splitter_.split(candidates_, whole.area, areas_)) return false;
    for (Area& area : areas_)
      tasks_.push_back({std::move(area), whole.round, whole.searches, whole.has_answer});
    return true;
  }

  Verdict work_on(Task& task) {
    const Area& area = task.area;
    const std::uint64_t wanted = differences_.empty() ? 2 : 1;
    if (task.has_answer && wanted == 1) return Verdict::settled;
    const Work effort = task.round == 0 ? 2 : Work{50} << std::min(2 * task.round, 30);
    const Work stop_at = budget_.left() - (std::ssize(area) * effort);
    do {
      if (task.has_answer)
        search_.prefer(solution_.answer, area);
      else if (task.searches % 128 == 127)
        search_.shake(area);
      // Once there is an answer, what is left is mostly proof, which a restart would throw away.
      const Search::Goal goal{
          .answers = wanted,
          .dead_ends = task.has_answer ? 5 * effort : dead_ends_allowed(++task.searches)};
      const auto [answers, gave_up] = search_.run(candidates_, area, goal, budget_);
      if (answers > 0) search_.copy_answer(0, area, solution_.answer);
      if (answers > 1) note_second_answer(area);
      if (!gave_up) return answers > 0 ? Verdict::settled : Verdict::no_answer;
      task.has_answer |= answers > 0;
    } while (budget_.left() > stop_at && !budget_.spent());
    const bool holds =
        task.round == 0 ? candidates_.settle_exactly(area, budget_) : try_each_candidate(area);
    for (const CellIndex cell : area)
      if (!candidates_[cell].several()) solution_.answer[cell] = candidates_[cell].lowest();
    return holds ? Verdict::undecided : Verdict::no_answer;
  }

  // Removes each candidate that fails by filtering alone. False if a cell loses them all.
  bool try_each_candidate(const Area& area) {
    for (bool progress = true; progress;) {
      progress = false;
      for (const CellIndex cell : area)
        for (const Digit digit : candidates_[cell]) {
          if (!candidates_[cell].several() || !candidates_[cell].has(digit) || budget_.spent())
            continue;
          const Candidates::Mark mark = candidates_.mark();
          candidates_.set_and_wake(cell, Digits::only(digit));
          const bool holds = candidates_.settle(budget_);
          candidates_.undo(mark);
          if (holds) continue;
          candidates_.set_and_wake(cell, candidates_[cell] - Digits::only(digit));
          if (!candidates_.settle(budget_)) return false;
          progress = true;
        }
    }
    return true;
  }

  void note_second_answer(const Area& area) {
    Fill second = solution_.answer;
    search_.copy_answer(1, area, second);
    for (const CellIndex cell : area)
      if (second[cell] != solution_.answer[cell]) differences_.emplace_back(cell, second[cell]);
  }

  void count(std::uint64_t limit) {
    solution_.answers = 2;
    solution_.answers_exact = false;
    if (limit == 0) return;
    areas_.clear();
    splitter_.split(candidates_, open_, areas_);
    std::uint64_t total = 1;
    bool exact = true;
    for (const Area& area : areas_) {
      // One more than fits tells "exactly the limit" from "more".
      const std::uint64_t fits = limit / total;
      const Search::Goal goal{.answers = std::max(fits, fits + 1)};
      search_.prefer(solution_.answer, area);
      const auto [answers, gave_up] = search_.run(candidates_, area, goal, budget_);
      total = answers > fits ? limit : total * answers;
      exact = !gave_up && answers <= fits;
      if (!exact) break;
    }
    solution_.answers = std::max(total, std::min<std::uint64_t>(limit, 2));
    solution_.answers_exact = exact;
  }

  Runs runs_;
  Candidates candidates_;
  AreaSplitter splitter_;
  Search search_;
  Budget budget_{0};
  Solution solution_;
  Area open_;
  std::vector<Area> areas_;
  std::vector<Task> tasks_;
  std::vector<std::pair<CellIndex, Digit>> differences_;  // The second answer, where it differs.
};

Solver::Solver() : workings_(std::make_unique<Workings>()) {}
Solver::Solver(Solver&&) noexcept = default;
Solver& Solver::operator=(Solver&&) noexcept = default;
Solver::~Solver() = default;

Solution Solver::solve(const Puzzle& puzzle, const SolveOptions& options) {
  return workings_->solve(puzzle, options);
}

std::vector<CellIndex> differences(const Solution& solution) {
  std::vector<CellIndex> cells;
  for (std::size_t cell = 0; cell < solution.other.size(); ++cell)
    if (solution.answer[cell] != solution.other[cell]) cells.push_back(cell);
  return cells;
}

}  // namespace addend::kakuro
