#include "addend/kakuro/play/editor.hpp"

#include "addend/service/service.hpp"
#include "addend/trails/play/editor.hpp"
#include "property.hpp"
#include "support/samples.hpp"

namespace addend::test {
namespace {

TEST(KakuroEditor, GoesFromSumToSumByItself) {
  kakuro::Editor editor;
  editor.resize({4, 3});
  editor.go_to_missing_sum();
  for (const int digit : {7, 2, 1, 3, 1, 1, 9}) editor.type(digit, false);
  EXPECT_EQ(editor.attempt().puzzle, puzzle("# 7\\ 21\\\n\\3 . .\n\\11 . .\n\\9 . ."));
  EXPECT_EQ(editor.missing(), 0);
}

TEST(KakuroEditor, LosesNoWorkToASmallerSizeAndUndoesADragAsOne) {
  kakuro::Editor editor;
  const kakuro::Puzzle blank = editor.attempt().puzzle;
  editor.choose({1, 2});
  editor.turn(true);
  editor.spread({1, 3}, true);
  const kakuro::Puzzle drawn = editor.attempt().puzzle;
  EXPECT_FALSE(drawn.white({1, 3}) || drawn.white({8, 7}) || drawn.white({8, 6}));
  editor.resize({3, 3});
  editor.resize({9, 9});
  EXPECT_EQ(editor.attempt().puzzle, drawn);
  for (int count = 0; count < 3; ++count) editor.history().undo();
  EXPECT_EQ(editor.attempt().puzzle, blank);
}

TEST(KakuroEditor, KeepsThePlayersDigitsApartFromPrintedOnes) {
  kakuro::Editor editor;
  editor.type(4, false);
  editor.step(0, 1);
  editor.type(5, true);
  EXPECT_EQ(editor.attempt().entry(10), 4);
  EXPECT_EQ(editor.attempt().puzzle.cells[10], kakuro::Cell::blank());
  EXPECT_EQ(editor.attempt().puzzle.cells[11], kakuro::Cell::blank(5));
}

TEST(KakuroEditor, DoesNotJudgeHalfASum) {
  kakuro::Editor editor;
  editor.load(attempt("# 16\\ 17\\\n\\16 . .\n# . ."));
  editor.go_to_missing_sum();
  editor.type(1, false);
  EXPECT_TRUE(editor.copying());
  EXPECT_EQ(editor.attempt().puzzle.at({2, 0}).across, 0);
  editor.type(7, false);
  EXPECT_FALSE(editor.copying());
}

TEST(TrailsEditor, TakesDigitsInReadingOrder) {
  trails::Editor editor;
  editor.resize({3, 3});
  for (const int digit : {9, 8, 1, 0, 0, 0, 6, 6, 6}) editor.type(digit);
  EXPECT_EQ(editor.attempt(), trails_attempt("981\n000\n666"));
}

// Users hold sheets like these. Add to them; never change them.
TEST(Sheets, OfVersionOneOpenWhole) {
  service::Service service;
  const auto reopened = [&](const std::string& game, const std::string& save) {
    std::string quoted;
    for (const char letter : save)
      quoted += letter == '"' || letter == '\\' ? std::string{'\\', letter} : std::string{letter};
    EXPECT_THAT(service.call(
                    "edit", R"({"type":"open","game":")" + game + R"(","save":")" + quoted + "\"}"),
                testing::HasSubstr(quoted));
  };
  reopened(
      "kakuro",
      R"({"version":1,"grid":[["#","4\\","3\\"],["\\3",".","2"]],"entries":[[0,0,0],[0,1,0]],"hinted":[[0,0,0],[0,1,0]],"rows":2,"cols":2})");
  reopened(
      "trails",
      R"({"version":1,"grid":[[9,8,1],[6,6,0]],"rows":1,"cols":3,"target":18,"min_length":2,"lines":[[[0,0],[0,1],[0,2]]]})");
}

}  // namespace
}  // namespace addend::test
