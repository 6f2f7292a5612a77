#include <map>
#include <nlohmann/json.hpp>

#include "addend/kakuro/solve/solver.hpp"
#include "property.hpp"
#include "support/brute_force.hpp"
#include "support/samples.hpp"

namespace addend::test {
namespace {

using namespace kakuro;

void expect_true_answers(const Puzzle& puzzle, const Solution& solution) {
  const bool several = solution.status == Status::multiple;
  EXPECT_EQ(is_answer(puzzle, solution.answer), several || solution.status == Status::unique);
  EXPECT_EQ(is_answer(puzzle, solution.other), several);
  EXPECT_TRUE(!several || solution.other != solution.answer);
}

TEST(Solve, FindsTheOneAnswer) {
  const Solution solution = solve(puzzle(R"(
    #   4\  3\
    \3  .   .
    \4  .   .)"));
  EXPECT_EQ(solution.status, Status::unique);
  EXPECT_EQ(solution.answer, (Fill{0, 0, 0, 0, 1, 2, 0, 3, 1}));
}

TEST(Solve, ARunOfTenCellsHasNoAnswerEvenWithoutASum) {
  EXPECT_EQ(solve(puzzle(R"(
    # # # # # # # # # # #
    # . . . . . . . . . .)"))
                .status,
            Status::none);
}

TEST(Solve, WhiteCellsOnTheBorderAreRunsWithNoSum) {
  const Puzzle bare = puzzle(R"({"grid": [[".", "3\\"], [".", "."]]})");
  EXPECT_EQ(solve(bare, {.count_up_to = 1000}).answers, 8 * 8);
}

TEST(Solve, MultipliesTheAnswersOfSeparateAreasAndKnowsWhenTheCountIsExact) {
  const Puzzle islands = puzzle(R"(
    #   5\  5\  #   5\  5\
    \5  .   .   \5  .   .
    \5  .   .   \5  .   .)");
  for (const auto& [limit, answers, exact] :
       {std::tuple{1U, 1U, false}, {15, 15, false}, {16, 16, true}, {17, 16, true}}) {
    const Solution solution = solve(islands, {.count_up_to = limit});
    EXPECT_EQ(solution.status, Status::multiple);
    EXPECT_EQ(solution.answers, answers);
    EXPECT_EQ(solution.answers_exact, exact);
  }
}

TEST(Solve, AgreesWithBruteForceOnRoughGrids) {
  Solver solver;
  std::map<Status, int> seen;
  for_random_cases(5000, [&](Random& random) {
    const Puzzle puzzle = rough_puzzle(random);
    const auto answers = all_answers(puzzle, 61).size();
    const Solution solution = solver.solve(puzzle, {.count_up_to = 60});
    EXPECT_EQ(solution.status, answers == 0   ? Status::none
                               : answers == 1 ? Status::unique
                                              : Status::multiple);
    EXPECT_EQ(solution.answers, std::min<std::size_t>(answers, 60));
    EXPECT_EQ(solution.answers_exact, answers <= 60);
    expect_true_answers(puzzle, solution);
    ++seen[solution.status];
  });
  for (const Status status : {Status::none, Status::unique, Status::multiple})
    EXPECT_GT(seen[status], 500);
}

TEST(Solve, DecidesLooseGridsAndSeesWhenTheirTotalsDiffer) {
  for_random_cases(30, [](Random& random) {
    Puzzle puzzle = random_puzzle({24, 24}, 72, random);
    const Solution solution = solve(puzzle);
    EXPECT_EQ(solution.status, Status::multiple);
    expect_true_answers(puzzle, solution);
    ++puzzle.at({1, 0}).across;
    EXPECT_EQ(solve(puzzle, {.budget = 20'000}).status, Status::none);
  });
}

TEST(Solve, SaysUnknownRatherThanGuessWhenTheBudgetEnds) {
  Random random(1);
  const Puzzle loose = random_puzzle({20, 20}, 80, random);
  const Work needed = solve(loose).work;
  for (Work budget = 0; budget < needed / 2; budget = (budget * 2) + 1) {
    const Solution solution = solve(loose, {.budget = budget});
    EXPECT_EQ(solution.status, Status::unknown);
    EXPECT_TRUE(solution.answer.empty());
  }
}

TEST(Solve, GivesTheSameResultWhateverItSolvedBefore) {
  Solver used;
  for_random_cases(40, [&](Random& random) {
    const Puzzle puzzle = random_puzzle({random.between(3, 18), random.between(3, 18)}, 80, random);
    const Solution fresh = solve(puzzle);
    const Solution again = used.solve(puzzle);
    EXPECT_EQ(std::tie(fresh.answer, fresh.other, fresh.work),
              std::tie(again.answer, again.other, again.work));
  });
}

TEST(Solve, GetsThePublishedAndLoosePuzzlesRight) {
  SKIP_WITHOUT_CORPUS();
  Solver solver;
  for (const char* file : {"kakuro-published.jsonl", "kakuro-loose.jsonl"})
    for_each_in_corpus(file, [&](const nlohmann::json& line) {
      SCOPED_TRACE(line["id"].dump());
      const Puzzle published = puzzle(line.dump());
      const Solution solution = solver.solve(published);
      EXPECT_EQ(name(solution.status), line["status"].get<std::string>());
      EXPECT_TRUE(!line.contains("answer") || solution.answer == fill_of(line["answer"]));
      expect_true_answers(published, solution);
    });
}

}  // namespace
}  // namespace addend::test
