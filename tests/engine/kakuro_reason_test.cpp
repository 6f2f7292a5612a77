#include <nlohmann/json.hpp>

#include "addend/kakuro/generate/generator.hpp"
#include "addend/kakuro/reason/hint.hpp"
#include "property.hpp"
#include "support/samples.hpp"
#include "support/step_checker.hpp"

namespace addend::test {
namespace {

using namespace kakuro;
using testing::ElementsAre;

constexpr std::string_view small = R"(
    #    10\  23\  #
    \24  .    .    .
    \7   .    .    #
    \11  .    .    #)";

void expect_checked(const std::vector<ToldStep>& steps, StepChecker& checker) {
  for (const ToldStep& told : steps) ASSERT_EQ(checker.take(told), "") << told.text;
}

// Returns the digits that the hints lead to.
Fill follow_hints(const Puzzle& puzzle, bool checked) {
  Attempt attempt{puzzle, Fill(puzzle.cells.size())};
  for (auto next = hint(attempt).value(); next.kind == Hint::Kind::digit;
       next = hint(attempt).value()) {
    if (checked) {
      StepChecker checker(puzzle, attempt.entries);
      expect_checked(next.steps, checker);
    }
    const Step& last = next.steps.back().step;
    attempt.entries[last.cell] = last.digit;
    attempt.last_move = puzzle.size.spot(last.cell);
  }
  for (const CellIndex cell : puzzle.white_cells()) attempt.entries[cell] = attempt.digit(cell);
  return attempt.entries;
}

TEST(StepChecker, RejectsAStepThatDoesNotFollowFromItsCells) {
  const Puzzle grid = puzzle(small);
  const ToldStep first = explain(grid)->steps[0];
  EXPECT_EQ(StepChecker(grid).take(first), "");
  ToldStep wrong = first;
  wrong.step.digit = 9;
  EXPECT_NE(StepChecker(grid).take(wrong), "");
  EXPECT_NE(StepChecker(grid).take(
                {{.technique = Technique::partner, .remove = {{9, {1}}}}, "", {9, 10}}),
            "");
}

TEST(Explain, EveryStepOfEveryLevelFollowsAndEveryTechniqueIsMet) {
  std::array<int, technique_count> met{};
  for (const Level level : levels)
    for (unsigned index = 0; index < 40; ++index) {
      const auto made =
          generate({.size = {9, 10}, .max_run = 9, .level = level, .index = index}).value();
      const auto explanation = explain(made.puzzle).value();
      StepChecker checker(made.puzzle);
      expect_checked(explanation.steps, checker);
      EXPECT_EQ(checker.digits(), made.answer);
      EXPECT_EQ(explanation.grade.score, made.grade->score);
      for (const ToldStep& told : explanation.steps) ++met[static_cast<int>(told.step.technique)];
      if (index < 8) {
        EXPECT_EQ(follow_hints(made.puzzle, true), made.answer);
      }
    }
  for (int index = 0; index < static_cast<int>(Technique::search); ++index)
    EXPECT_GT(met[index], 0) << facts(static_cast<Technique>(index)).name;
}

TEST(Explain, GivesAllAndOnlyWhatIsForcedOnAmbiguousAndBrokenPuzzles) {
  for_random_cases(1500, [](Random& random) {
    const Puzzle rough = rough_puzzle(random);
    const auto answers = all_answers(rough, 300);
    const auto explanation = explain(rough);
    if (answers.empty()) {
      EXPECT_EQ(explanation.error().code, ErrorCode::no_answer);
      EXPECT_EQ(hint({rough}).error().code, ErrorCode::no_answer);
      return;
    }
    StepChecker checker(rough);
    for (const ToldStep& told : explanation->steps) {
      if (told.step.technique == Technique::search) break;
      ASSERT_EQ(checker.take(told), "") << told.text;
    }
    if (answers.size() == 300) return;
    Fill agreed = answers[0];
    for (const Fill& answer : answers)
      for (std::size_t cell = 0; cell < answer.size(); ++cell)
        agreed[cell] *= agreed[cell] == answer[cell] ? 1 : 0;
    EXPECT_EQ(explanation->digits, agreed);
    EXPECT_EQ(follow_hints(rough, false), agreed);
  });
}

TEST(Explain, FinishesEveryPublishedPuzzleWithCheckedSteps) {
  SKIP_WITHOUT_CORPUS();
  for_each_in_corpus("kakuro-published.jsonl", [](const nlohmann::json& line) {
    if (line["status"] != "unique") return;
    SCOPED_TRACE(line["id"].dump());
    const Puzzle published = puzzle(line.dump());
    const auto explanation = explain(published).value();
    EXPECT_EQ(explanation.digits, fill_of(line["answer"]));
    EXPECT_LE(explanation.grade.level, Level::master);
    // The hard techniques are to find exactly what single runs can show.
    EXPECT_EQ(explanation.grade.level > Level::hard, line["needs_search"].get<bool>());
    if (!thorough() && explanation.grade.level < Level::expert && published.size.cells() % 7 != 1)
      return;
    StepChecker checker(published);
    expect_checked(explanation.steps, checker);
    if (thorough() || published.size.cells() < 200) {
      EXPECT_EQ(follow_hints(published, thorough()), explanation.digits);
    }
  });
}

TEST(Hint, NamesTheRealSumsAndSets) {
  const auto found = hint({puzzle(small)}).value();
  EXPECT_EQ(found.why,
            "24 across in three cells is 7, 8 and 9. Only 7 also fits 10 down in three cells.");
  EXPECT_THAT(found.where, ElementsAre(5, 6, 7, 9, 13));
}

TEST(Hint, PointsOutWrongDigitsFirst) {
  Attempt attempt{puzzle(small), Fill(16)};
  attempt.entries[5] = 7;
  attempt.entries[9] = 9;
  EXPECT_EQ(hint(attempt)->kind, Hint::Kind::mistakes);
  EXPECT_THAT(hint(attempt)->where, ElementsAre(9));
}

TEST(Hint, WithSeveralAnswersAcceptsAnyOfThemAndBlamesTheLastMoveForAClash) {
  Attempt attempt{puzzle("# 5\\ 5\\\n\\5 . .\n\\5 . .\n"), Fill(9)};
  EXPECT_EQ(hint(attempt)->kind, Hint::Kind::nothing_forced);
  for (Digit digit = 1; digit <= 4; ++digit) {
    attempt.entries[4] = digit;
    EXPECT_EQ(hint(attempt)->steps.back().step.digit, 5 - digit);
  }
  attempt.entries[8] = 1;
  attempt.last_move = Spot{1, 1};
  EXPECT_THAT(hint(attempt)->where, ElementsAre(4));
}

TEST(Hint, StaysNearTheLastMove) {
  Attempt attempt{puzzle(R"(
    #   4\  3\  #   4\  3\
    \3  .   .   \3  .   .
    \4  .   .   \4  .   .)")};
  for (const Spot spot : {Spot{1, 1}, Spot{1, 4}}) {
    attempt.last_move = spot;
    EXPECT_EQ(hint(attempt)->steps.back().step.cell, attempt.puzzle.size.index(spot));
  }
}

TEST(Hint, SkipsWhatTheNotesShowAndIsNotMisledByWrongOnes) {
  const auto made =
      Generator().draw({.size = {8, 8}, .level = Level::expert}, Random("", 0)).value();
  Attempt attempt{made.puzzle, Fill(64)};
  Hint plain = hint(attempt).value();
  for (; plain.steps.size() < 3; plain = hint(attempt).value())
    attempt.entries[plain.steps.back().step.cell] = plain.steps.back().step.digit;

  attempt.notes.assign(64, Digits::all());
  for (const ToldStep& told : plain.steps)
    for (const Mark mark : told.step.remove) attempt.notes[mark.cell] -= mark.digits;
  EXPECT_EQ(hint(attempt)->steps.size(), 1);
  EXPECT_EQ(hint(attempt)->why, plain.steps.back().text);

  for (int cell = 0; cell < 64; ++cell)
    attempt.notes[cell] = Digits::only((made.answer[cell] % 9) + 1);
  const Step misled = hint(attempt)->steps.back().step;
  EXPECT_EQ(misled.digit, made.answer[misled.cell]);
}

TEST(Grade, GivesAnErrorAndNoLevelWhenTheBudgetEnds) {
  const Puzzle master = generate({.level = Level::master})->puzzle;
  EXPECT_EQ(grade(master, 2000).error().code, ErrorCode::out_of_budget);
  EXPECT_EQ(explain(master, 2000).error().code, ErrorCode::out_of_budget);
  EXPECT_EQ(hint({master}, 20).error().code, ErrorCode::out_of_budget);
}

}  // namespace
}  // namespace addend::test
