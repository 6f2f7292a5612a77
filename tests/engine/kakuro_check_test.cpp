#include <nlohmann/json.hpp>

#include "addend/kakuro/diagnose/check.hpp"
#include "addend/kakuro/formats/cell_text.hpp"
#include "addend/kakuro/formats/text_grid.hpp"
#include "addend/kakuro/generate/generator.hpp"
#include "property.hpp"
#include "support/brute_force.hpp"
#include "support/samples.hpp"

namespace addend::test {
namespace {

using namespace kakuro;

Problem problem_in(std::string_view text, std::string_view code) {
  for (const Problem& problem : check(attempt(text)).problems)
    if (problem.code == code) return problem;
  return {};
}

Puzzle repaired(Puzzle puzzle, const Repair<Cell>& repair) {
  for (const auto& [cell, content] : repair.changes) puzzle.cells[cell] = content;
  return puzzle;
}

// From 0, or -1 if no repair gives the puzzle that was meant.
int rank_of_true_repair(const Puzzle& copied, const Puzzle& meant) {
  const auto repairs = check({copied}).repairs;
  for (int rank = 0; rank < std::ssize(repairs); ++rank)
    if (repaired(copied, repairs[rank]) == meant) return rank;
  return -1;
}

Puzzle made_from(Random& random) {
  return generate({.size = {9, 10}, .seed = "slips", .index = random.next() % 1000})->puzzle;
}

TEST(Check, NamesEachKindOfProblemWithItsCells) {
  using testing::ElementsAre;
  const auto expect = [](std::string_view text, const char* code, const char* says,
                         const std::vector<CellIndex>& cells) {
    EXPECT_THAT(problem_in(text, code).message, testing::HasSubstr(says)) << code;
    EXPECT_EQ(problem_in(text, code).cells, cells) << code;
  };
  expect("# 4\\ 3\\\n\\3 . .\n# . .", "missing_sum", "across run from row 3, column 2", {6, 7, 8});
  expect("# 4\\ 3\\\n5\\3 . .\n\\4 . .", "stray_sum", "5 down at row 2, column 1", {3});
  expect("# 4\\ 3\\\n\\18 . .\n\\4 . .", "impossible_sum", "from 3 to 17", {3, 4, 5});
  expect("# # # # # # # # # # #\n\\45 . . . . . . . . . .", "long_run", "10 cells",
         {11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 21});
  expect("# 4\\ 3\\\n\\3 1 .\n\\4 1 .", "repeated_given", "given 1 twice", {4, 7});
  expect("# 4\\ 3\\\n\\3 . .\n\\6 . .", "totals_differ", "differ by 2", {1, 2, 3, 6});
  expect("# 16\\ 5\\\n\\4 . .\n\\17 . .", "conflict",
         "4 across at r2c1 and 16 down at r1c2 cannot both hold", {1, 3, 4, 5, 7});
  expect("# 4\\ 4\\\n\\4 . .\n\\4 . .", "multiple_answers", "four cells", {4, 5, 7, 8});
  expect("# 4\\ 3\\\n\\3 1 2\n\\4 3 5", "wrong_entry", "Your 5", {8});
  EXPECT_THAT(check(attempt("# 4\\ 3\\\n\\3 . .\n\\4 . .")).problems, ElementsAre());
}

TEST(Check, AgreesWithBruteForceOnItsStatusConflictsAndRepairs) {
  for_random_cases(300, [](Random& random) {
    const Puzzle puzzle = rough_puzzle(random);
    const auto diagnosis = check({puzzle});
    const auto answers = all_answers(puzzle, 2).size();
    EXPECT_EQ(diagnosis.status, answers == 0   ? Status::none
                                : answers == 1 ? Status::unique
                                               : Status::multiple);
    EXPECT_TRUE(answers == 1 || !diagnosis.problems.empty());
    for (const auto& repair : diagnosis.repairs)
      EXPECT_EQ(all_answers(repaired(puzzle, repair), 2).size(),
                repair.status == Status::unique ? 1 : 2)
          << repair.message;
    for (const Problem& problem : diagnosis.problems) {
      if (problem.code != "conflict") continue;
      Puzzle cited = puzzle;
      for (int cell = 0; cell < puzzle.size.cells(); ++cell)
        if (!std::ranges::binary_search(problem.cells, cell))
          cited.cells[cell] = {.white = puzzle.cells[cell].white};
      EXPECT_EQ(solve(cited).status, Status::none) << problem.message;
    }
  });
}

TEST(Check, OffersTheTrueRepairOfEverySlipInTheCorpusAndMostlyFirst) {
  SKIP_WITHOUT_CORPUS();
  std::vector<int> ranks;
  for_each_in_corpus("kakuro-slips.jsonl", [&](const nlohmann::json& line) {
    const Puzzle copied = puzzle(line.dump());
    Puzzle meant = copied;
    meant.at({line["repair"]["row"], line["repair"]["col"]}) =
        *read_cell(line["repair"]["cell"].get<std::string>());
    ranks.push_back(rank_of_true_repair(copied, meant));
  });
  EXPECT_EQ(std::ranges::count(ranks, -1), 0);
  EXPECT_GE(100 * std::ranges::count(ranks, 0), 85 * std::ssize(ranks));
  EXPECT_GE(100 * std::ranges::count_if(ranks, [](int rank) { return rank < 3; }),
            97 * std::ssize(ranks));
}

TEST(Check, PutsRightABlackCellThatIsMissingExtraOrOutOfPlace) {
  int cases = 0;
  int firsts = 0;
  for_random_cases(150, [&](Random& random) {
    const Puzzle meant = made_from(random);
    Puzzle copied = meant;
    const Spot spot{random.between(1, 7), random.between(1, 8)};
    const Spot next =
        random.percent(50) ? Spot{spot.row + 1, spot.col} : Spot{spot.row, spot.col + 1};
    if (meant.white(spot) != meant.white(next) && random.percent(60))
      std::swap(copied.at(spot), copied.at(next));
    else
      copied.at(spot) = {.white = !meant.white(spot)};
    if (solve(copied).status == Status::unique) return;
    const int rank = rank_of_true_repair(copied, meant);
    EXPECT_GE(rank, 0) << write_text_grid(copied).value() << write_text_grid(meant).value();
    ++cases;
    firsts += rank == 0 ? 1 : 0;
  });
  EXPECT_GE(100 * firsts, 85 * cases);
  RecordProperty("firsts", std::to_string(firsts) + " of " + std::to_string(cases));
}

TEST(Check, PutsRightAWrongGivenAndSumsSwappedEverywhere) {
  for_random_cases(20, [](Random& random) {
    Puzzle meant = made_from(random);
    Puzzle copied = meant;
    for (Cell& cell : copied.cells) std::swap(cell.across, cell.down);
    EXPECT_EQ(rank_of_true_repair(copied, meant), 0);
    const CellIndex cell = random.pick(meant.white_cells());
    meant.cells[cell].given = solve(meant).answer[cell];
    copied = meant;
    copied.cells[cell].given = (meant.cells[cell].given % 9) + 1;
    EXPECT_EQ(rank_of_true_repair(copied, meant), 0);
  });
}

TEST(Check, PointsAtBothOfTwoSlips) {
  const auto problems = check(attempt(R"(
    #   16\ 5\  #    3\  18\
    \4  .   .   \17  .   .
    \17 .   .   \4   .   .)"))
                            .problems;
  const auto marked = cells_to_mark(problems);
  EXPECT_THAT(marked, testing::IsSupersetOf({7, 10, 11}));
}

TEST(Check, GivesAnAmbiguousDraftOnlyGivensThatAreNeeded) {
  for_random_cases(40, [](Random& random) {
    const Puzzle draft = random_puzzle({5, 5}, 85, random);
    const auto diagnosis = check({draft});
    if (diagnosis.status != Status::multiple) return;
    const auto found = std::ranges::find_if(diagnosis.repairs, [](const Repair<Cell>& one) {
      return one.changes[0].content.given != 0;
    });
    ASSERT_NE(found, diagnosis.repairs.end());
    const Repair<Cell>& repair = *found;
    for (const auto& [cell, content] : repair.changes) {
      Puzzle fewer = repaired(draft, repair);
      fewer.cells[cell].given = 0;
      EXPECT_EQ(all_answers(fewer, 2).size(), 2);
    }
  });
}

}  // namespace
}  // namespace addend::test
