#include "addend/kakuro/play/play.hpp"
#include "property.hpp"
#include "support/brute_force.hpp"
#include "support/samples.hpp"

namespace addend::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

kakuro::Play filled(const kakuro::Puzzle& puzzle, const kakuro::Fill& fill) {
  kakuro::Play game(kakuro::Attempt{puzzle});
  for (const CellIndex cell : puzzle.white_cells()) {
    game.choose(puzzle.size.spot(cell));
    game.enter(fill[cell]);
  }
  return game;
}

TEST(KakuroGame, IsWonByAnyAnswerAndByNothingElse) {
  for_random_cases(200, [](Random& random) {
    const auto puzzle = random_puzzle({4, 5}, 80, random);
    for (const auto& answer : all_answers(puzzle, 2)) {
      EXPECT_TRUE(filled(puzzle, answer).won());
      // Each sum in turn is made wrong, those at the borders too.
      for (int cell = 0; cell < puzzle.size.cells(); ++cell)
        for (const auto sum : {&kakuro::Cell::across, &kakuro::Cell::down}) {
          auto nudged = puzzle;
          if ((nudged.cells[cell].*sum)++ == 0) continue;
          const kakuro::Play game = filled(nudged, answer);
          EXPECT_FALSE(game.won());
          EXPECT_THAT(game.why_not_won(), HasSubstr("adds up to"));
        }
    }
  });
}

TEST(KakuroGame, SaysWhyRightSumsWithRepeatsDoNotWin) {
  const kakuro::Play game = filled(puzzle(R"(
    #   4\  4\
    \4  .   .
    \4  .   .)"),
                                   kakuro::Fill(9, 2));
  EXPECT_FALSE(game.won());
  EXPECT_THAT(game.why_not_won(), HasSubstr("across run from row 2, column 2 has 2 twice"));
  EXPECT_THAT(game.conflicts(), ElementsAre(4, 5, 7, 8));
}

TEST(KakuroGame, StepsOverBlackCellsKeepsGivensAndUndoes) {
  kakuro::Play game(attempt(R"(
    #   4\  #   3\
    \4  .   \3  3)"));
  game.enter(5);
  game.enter(5);
  EXPECT_EQ(game.filled(), 1);
  game.step(0, 1);
  game.step(0, 1);
  game.enter(9);
  EXPECT_EQ(game.chosen(), 7);
  EXPECT_EQ(game.attempt().digit(7), 3);
  game.undo();
  EXPECT_EQ(game.chosen(), 5);
  EXPECT_EQ(game.attempt().digit(5), 5);
  game.redo();
  EXPECT_EQ(game.attempt().digit(5), 0);
}

}  // namespace
}  // namespace addend::test
