#include <map>
#include <set>

#include "addend/kakuro/generate/draft.hpp"
#include "addend/kakuro/generate/generator.hpp"
#include "addend/kakuro/solve/solver.hpp"
#include "property.hpp"
#include "support/brute_force.hpp"
#include "support/samples.hpp"

namespace addend::test {
namespace {

using namespace kakuro;
using testing::ElementsAre;
using testing::HasSubstr;

int joined_whites(const Puzzle& puzzle) {
  std::set<int> seen;
  std::vector<Spot> waiting{puzzle.size.spot(puzzle.white_cells()[0])};
  while (!waiting.empty()) {
    const auto [row, col] = waiting.back();
    waiting.pop_back();
    if (puzzle.white({row, col}) && seen.insert(puzzle.size.index({row, col})).second)
      waiting.insert(waiting.end(),
                     {{row - 1, col}, {row + 1, col}, {row, col - 1}, {row, col + 1}});
  }
  return static_cast<int>(seen.size());
}

bool has_black_block(const Puzzle& puzzle, Size block) {
  for (int row = 1; row + block.rows <= puzzle.size.rows; ++row)
    for (int col = 1; col + block.cols <= puzzle.size.cols; ++col) {
      int whites = 0;
      for (int cell = 0; cell < block.cells(); ++cell)
        whites += puzzle.white({row + block.spot(cell).row, col + block.spot(cell).col}) ? 1 : 0;
      if (whites == 0) return true;
    }
  return false;
}

void expect_publishable(const Puzzle& puzzle, const GenerateOptions& options) {
  const auto [rows, cols] = options.size;
  ASSERT_EQ(puzzle.size, options.size);
  const int whites = static_cast<int>(puzzle.white_cells().size());
  EXPECT_EQ(joined_whites(puzzle), whites);
  EXPECT_FALSE(has_black_block(puzzle, {2, 3}) || has_black_block(puzzle, {3, 2}));
  for (const CellIndex cell : puzzle.white_cells()) {
    const auto [row, col] = puzzle.size.spot(cell);
    EXPECT_EQ(puzzle.cells[cell].given, 0);
    EXPECT_TRUE(options.symmetry != Symmetry::half_turn || puzzle.white({rows - row, cols - col}));
    EXPECT_TRUE(options.symmetry != Symmetry::mirror || puzzle.white({row, cols - col}));
  }
  const bool easy = options.level == Level::easy;
  const bool default_may_yield = options.symmetry == Symmetry::mirror ||
                                 options.size == Size{6, 8} || options.size == Size{8, 6};
  const int usual_max_run = default_may_yield                ? 9
                            : easy                           ? 4
                            : options.level == Level::medium ? 6
                                                             : 9;
  const auto runs = plain_runs(puzzle);
  for (const PlainRun& run : runs) {
    EXPECT_NE(run.sum, 0);
    EXPECT_GE(run.cells.size(), 2);
    EXPECT_LE(run.cells.size(), options.max_run.value_or(usual_max_run));
  }
  if (rows < 9 || cols < 9) return;
  const double share = 1.0 * whites / (rows - 1) / (cols - 1);
  EXPECT_TRUE(share >= (easy ? 0.6 : 0.65) && share <= 0.8) << share;
  EXPECT_GE(2.0 * whites / runs.size(), easy ? 2.6 : 3);
}

void expect_kept_promises(const GenerateOptions& options) {
  SCOPED_TRACE(testing::Message() << options.size.rows << "x" << options.size.cols << " "
                                  << name(options.symmetry) << " max run "
                                  << options.max_run.value_or(0) << " seed " << options.seed
                                  << " index " << options.index);
  const auto made = generate(options);
  ASSERT_TRUE(made) << made.error().message;
  EXPECT_THAT(all_answers(made->puzzle, 2), ElementsAre(made->answer));
  expect_publishable(made->puzzle, options);
  if (!options.level) return;
  const Grade graded = grade(made->puzzle).value();
  EXPECT_EQ(graded.level, options.level);
  EXPECT_EQ(graded.score, made->grade->score);
  EXPECT_GE(graded.times_needed * 80, made->puzzle.white_cells().size());
  if (options.level == Level::easy) return;
  Budget budget(default_budget);
  EXPECT_EQ(
      grade_up_to(made->puzzle, made->answer, levels[static_cast<int>(graded.level) - 1], budget)
          .level,
      Level::beyond);
}

// Some shapes have no layout with short runs or a mirror. No other may be refused.
int refusals_of(const GenerateOptions& options) {
  const auto offer = check_options(options);
  if (offer) {
    expect_kept_promises(options);
    return 0;
  }
  EXPECT_THAT(offer.error().message, HasSubstr("No good"));
  EXPECT_TRUE(options.symmetry == Symmetry::mirror || options.max_run == 4);
  return 1;
}

TEST(Generate, KeepsItsPromisesAtEveryShape) {
  int refusals = 0;
  for_random_cases(300, [&](Random& random) {
    refusals += refusals_of({.size = {random.between(5, 16), random.between(5, 16)},
                             .symmetry = random.pick(symmetries),
                             .max_run = random.between(4, 9),
                             .level = random.pick(std::array<std::optional<Level>, 4>{
                                 Level::easy, Level::medium, Level::hard}),
                             .seed = std::to_string(random.next())});
  });
  EXPECT_LE(refusals, 45);
}

TEST(Generate, RefusesFewShapes) {
  std::map<Symmetry, int> refusals;
  for (const Symmetry symmetry : symmetries)
    for (int rows = 5; rows <= 16; ++rows)
      for (int cols = 5; cols <= 16; ++cols)
        for (int max_run = 4; max_run <= 9; ++max_run)
          refusals[symmetry] += int{!check_options({{rows, cols}, symmetry, max_run})};
  // Of 864 each.
  EXPECT_EQ(refusals[Symmetry::none], 0);
  EXPECT_LE(refusals[Symmetry::half_turn], 2);
  EXPECT_LE(refusals[Symmetry::mirror], 195);  // Mostly those under seven columns wide.
}

TEST(Soak, KakuroKeepsItsPromises) {
  int refusals = 0;
  for_random_cases(soak_cases(9), [&](Random& random) {
    const Level level = random.percent(2) ? Level::master : levels[random.below(4)];
    const int least = std::max(5, smallest_side(level));
    refusals +=
        refusals_of({.size = {soak_side(random, least, 40, 70), soak_side(random, least, 40, 70)},
                     .symmetry = random.pick(symmetries),
                     .level = random.percent(15) ? std::nullopt : std::optional(level),
                     .seed = std::to_string(random.next())});
  });
  EXPECT_LE(refusals, soak_cases(9) / 10);
}

TEST(Generate, GivesUpALayoutThatEveryRedrawLeadsBackTo) {
  expect_kept_promises({.size = {7, 7}, .level = Level::expert, .seed = "4988390546887884048"});
}

TEST(Generate, KeepsItsPromisesAtTheLimitsOfSize) {
  for (const Size size : {Size{4, 4}, {5, 5}, {5, 128}, {128, 5}, {128, 128}})
    for (const Symmetry symmetry : symmetries)
      EXPECT_EQ(refusals_of({.size = size, .symmetry = symmetry, .level = {}}),
                int(size == Size(128, 5) && symmetry == Symmetry::mirror));
}

TEST(Generate, MakesEveryLevelFromItsSmallestSizeUp) {
  for (const Level level : levels) {
    const int side = smallest_side(level);
    expect_kept_promises({.size = {side, side}, .level = level});
    for (const Size size : {Size{7, 7}, {9, 9}, {12, 12}, {9, 15}, {20, 20}, {30, 30}})
      for (unsigned index = 0; index < (!thorough() ? 1 : size.rows < 30 ? 100 : 20); ++index)
        expect_kept_promises({.size = size, .level = level, .index = index});
    EXPECT_EQ(generate({.size = {side - 1, 9}, .level = level}).error().code,
              ErrorCode::not_offered);
  }
}

TEST(Generate, UsesAllDigitsFromMediumUp) {
  for (const Level level : {Level::medium, Level::hard, Level::expert}) {
    Fill all;
    for (unsigned index = 0; index < 30; ++index)
      std::ranges::copy_if(generate({.level = level, .index = index})->answer,
                           std::back_inserter(all), std::identity{});
    for (int digit = 1; digit <= 9; ++digit)
      EXPECT_NEAR(100.0 * std::ranges::count(all, digit) / all.size(), 12, 7) << digit;
  }
}

int givens_in(const Puzzle& puzzle) {
  return static_cast<int>(std::ranges::count_if(puzzle.cells, &Cell::given));
}

TEST(Generate, GivesAShareOfTheCellsAndReportsTheLevelAsHandedOut) {
  for (const Level level : levels)
    for (const int percent : {25, 90}) {
      const auto made = generate({.size = {9, 9}, .level = level, .percent_given = percent});
      EXPECT_NEAR(givens_in(made->puzzle), made->puzzle.white_cells().size() * percent / 100.0,
                  0.5);
      EXPECT_THAT(all_answers(made->puzzle, 2), ElementsAre(made->answer));
      EXPECT_EQ(made->grade->level, grade(made->puzzle)->level);
    }
}

TEST(Generate, DependsOnlyOnTheOptionsAndNotOnWhatItMadeBefore) {
  Generator used;
  std::set<Fill> answers;
  for (int index = 0; index < 30; ++index) {
    const GenerateOptions options{
        .size = {7 + (index % 9), 9}, .seed = index % 2 == 0 ? "a" : "b", .index = index / 2U};
    const auto made = used.generate(options);
    EXPECT_EQ(made->puzzle, generate(options)->puzzle);
    answers.insert(made->answer);
  }
  EXPECT_EQ(answers.size(), 30);
}

TEST(Generate, FailsRatherThanSkipTheProofWhenTheBudgetEnds) {
  for (Work budget = 0; budget < 100'000; budget = (budget * 2) + 1) {
    const auto made = generate({.budget = budget});
    if (made)
      EXPECT_EQ(all_answers(made->puzzle, 2).size(), 1);
    else
      EXPECT_EQ(made.error().code, ErrorCode::out_of_budget);
    EXPECT_TRUE(budget > 100 || !made);
  }
}

TEST(Generate, RefusesWhatCannotBeMade) {
  for (const Size size : {Size{3, 3}, {4, 9}, {0, 0}, {129, 9}})
    EXPECT_EQ(generate({.size = size}).error().code, ErrorCode::not_offered);
  EXPECT_EQ(generate({.max_run = 3}).error().code, ErrorCode::bad_option);
}

TEST(Generate, FillsTheUsersLayoutAndIgnoresItsSumsAndDigits) {
  const Puzzle layout = puzzle(R"(
    #  9\ # # # #
    #  .  . # . #
    #  .  7 . . #
    #  #  . . # .)");
  const auto made = generate({.layout = layout, .level = {}});
  EXPECT_EQ(made->puzzle.white_cells(), layout.white_cells());
  EXPECT_EQ(made->puzzle.at({2, 2}).given, 0);
  EXPECT_THAT(all_answers(made->puzzle, 2), ElementsAre(made->answer));
}

Puzzle open_layout(Size size) {
  Puzzle layout(size);
  for (int cell = 0; cell < size.cells(); ++cell)
    layout.cells[cell].white = size.spot(cell).row > 0 && size.spot(cell).col > 0;
  return layout;
}

TEST(Generate, CallsALayoutImpossibleOnlyWithAProof) {
  EXPECT_THAT(generate({.layout = open_layout({3, 11})}).error().message,
              HasSubstr("has 10 cells"));
  EXPECT_THAT(generate({.layout = open_layout({3, 10})}).error().message, HasSubstr("exchanged"));
  EXPECT_EQ(generate({.layout = open_layout({10, 4})}).error().code, ErrorCode::impossible);
  EXPECT_EQ(generate({.layout = open_layout({9, 9}), .budget = 50'000}).error().code,
            ErrorCode::out_of_budget);
}

TEST(Generate, WithMinimalGivensFillsAnImpossibleLayoutAndNeedsEachGiven) {
  for (const std::optional<Level> level :
       {std::optional<Level>{}, {Level::easy}, {Level::medium}, {Level::hard}}) {
    const auto made =
        generate({.layout = open_layout({3, 10}), .level = level, .minimal_givens = true});
    ASSERT_TRUE(made);
    EXPECT_THAT(all_answers(made->puzzle, 2), ElementsAre(made->answer));
    EXPECT_TRUE(!level || grade(made->puzzle)->level == made->grade->level);
    EXPECT_GT(givens_in(made->puzzle), 0);
    for (const CellIndex cell : made->puzzle.white_cells()) {
      Puzzle fewer = made->puzzle;
      if (std::exchange(fewer.cells[cell].given, 0) == 0) continue;
      EXPECT_EQ(solve(fewer).status, Status::multiple);
    }
  }
}

TEST(Draft, FillsEvenAFullNineByNine) {
  for_random_cases(50, [](Random& random) {
    Draft draft;
    draft.start(open_layout({10, 10}), {}, random);
    EXPECT_TRUE(is_answer(draft.puzzle(), draft.digits()));
  });
}

}  // namespace
}  // namespace addend::test
