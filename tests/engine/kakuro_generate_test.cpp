#include <map>
#include <set>

#include "addend/kakuro/generate/draft.hpp"
#include "addend/kakuro/generate/generator.hpp"
#include "addend/kakuro/solve/solver.hpp"
#include "kakuro_promises.hpp"
#include "property.hpp"
#include "support/brute_force.hpp"
#include "support/samples.hpp"

namespace addend::test {
namespace {

using namespace kakuro;
using testing::ElementsAre;
using testing::HasSubstr;

// Some grids have no layout with short runs or a strict symmetry. No other may be refused.
int refusals_of(const GenerateOptions& options) {
  const auto offer = check_options(options);
  if (offer) {
    expect_kept_promises(options);
    return 0;
  }
  EXPECT_THAT(offer.error().message, HasSubstr("No good"));
  const Symmetry symmetry = options.symmetry.value_or(Symmetry::half_turn);
  EXPECT_TRUE((symmetry != Symmetry::half_turn && symmetry != Symmetry::none) ||
              options.max_run.value_or(9) <= 4 || options.max_sum.value_or(45) < 15)
      << offer.error().message;
  return 1;
}

Size size_for(Symmetry symmetry, int rows, int cols) {
  return {rows, suits(symmetry, {rows, cols}) ? cols : rows};
}

TEST(Generate, KeepsItsPromisesAtEverySizeAndSymmetry) {
  int refusals = 0;
  for_random_cases(100, [&](Random& random) {
    const Symmetry symmetry = random.pick(symmetries);
    const int rows = random.between(5, 14);
    refusals += refusals_of({.size = size_for(symmetry, rows, random.between(5, 14)),
                             .symmetry = symmetry,
                             .max_run = random.between(4, 9),
                             .level = random.pick(std::array<std::optional<Level>, 4>{
                                 Level::easy, Level::medium, Level::hard}),
                             .seed = std::to_string(random.next())});
  });
  EXPECT_LE(refusals, 15);
}

// Part of a puzzle that is known to exist: some of its cells, digits and sums.
Sketch draft_from(const Generated& made, Random& random) {
  Sketch draft = Sketch::blank(made.puzzle.size);
  const int percent_fixed = random.pick(std::array{10, 100});
  for (int index = 0; index < made.puzzle.size.cells(); ++index) {
    if (!random.percent(percent_fixed)) continue;
    const Cell cell = made.puzzle.cells[index];
    draft.decide(index, cell.white);
    if (random.percent(20))
      draft.puzzle.cells[index] = cell.white ? Cell::blank(made.answer[index]) : cell;
  }
  return draft;
}

TEST(Soak, KakuroKeepsItsPromises) {
  int refusals = 0;
  for_random_cases(soak_cases(7), [&](Random& random) {
    const Level level = random.percent(2) ? Level::master : levels[random.below(4)];
    const Symmetry symmetry = random.pick(symmetries);
    const int rows = soak_side(random, smallest_side(level), 40, 70);
    refusals += refusals_of(
        {.size = size_for(symmetry, rows, soak_side(random, smallest_side(level), 40, 70)),
         .symmetry = symmetry,
         .level = random.percent(15) ? std::nullopt : std::optional(level),
         .seed = std::to_string(random.next())});
  });
  EXPECT_LE(refusals, soak_cases(7) / 10);
}

TEST(Soak, ShapesDraftsAndLowSumsKeepTheirPromises) {
  for_random_cases(soak_cases(2), [&](Random& random) {
    GenerateOptions options{.level = levels[random.below(3)],
                            .seed = std::to_string(random.next())};
    const auto side_from = [&](int least) { return soak_side(random, least, 24, 60); };
    if (const int kind = random.below(4); kind == 0) {
      options.shape = random.pick(shapes);
      options.size = {side_from(smallest_side(*options.shape)),
                      side_from(smallest_side(*options.shape))};
      if (random.percent(20)) options.level = random.percent(10) ? Level::master : Level::expert;
    } else if (kind == 1) {
      options.size = {side_from(5), side_from(5)};
      options.max_sum = random.between(options.level >= Level::hard ? 12 : 10, 24);
    } else if (kind == 2) {
      options.size.rows = options.size.cols = side_from(5);
      options.max_run = 3;
    } else {
      options.size = {side_from(7), side_from(7)};
      options.draft = draft_from(generate(options).value(), random);
      options.insists_on_level = false;
    }
    refusals_of(options);
  });
}

TEST(Generate, KeepsItsPromisesAtTheLimitsOfSize) {
  for (const Size size : {Size{3, 3}, {4, 4}, {5, 5}, {5, 128}, {128, 5}})
    for (const Symmetry symmetry : {Symmetry::half_turn, Symmetry::mirror, Symmetry::none})
      EXPECT_EQ(refusals_of({.size = size, .symmetry = symmetry, .level = {}}),
                int(size == Size(128, 5) && symmetry == Symmetry::mirror));
  expect_kept_promises({.size = {128, 128}, .level = {}});
}

TEST(Generate, MakesEveryLevelFromItsSmallestSizeUp) {
  for (const Level level : levels) {
    const int side = smallest_side(level);
    expect_kept_promises({.size = {side, side}, .level = level});
    for (const Size size : {Size{7, 7}, {9, 9}, {12, 12}, {9, 15}, {20, 20}, {30, 30}})
      for (unsigned index = 0;
           index < (size.rows < 30 ? 100U : 20U) &&
           (thorough() || (index == 0 && (size.rows < 20 || level < Level::master)));
           ++index)
        expect_kept_promises({.size = size, .level = level, .index = index});
    EXPECT_EQ(generate({.size = {side - 1, 9}, .level = level}).error().code,
              ErrorCode::not_offered);
  }
}

TEST(Generate, UsesAllDigitsFromMediumUp) {
  for (const Level level : {Level::medium, Level::hard, Level::expert}) {
    Fill all;
    for (unsigned index = 0; index < 12; ++index)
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
  for (const Size size : {Size{2, 2}, {4, 5}, {4, 9}, {0, 0}, {129, 9}})
    EXPECT_EQ(generate({.size = size}).error().code, ErrorCode::not_offered);
  EXPECT_EQ(generate({.max_run = 1}).error().code, ErrorCode::bad_option);
  EXPECT_EQ(generate({.max_sum = 9}).error().code, ErrorCode::bad_option);
  EXPECT_EQ(generate({.size = {9, 10}, .symmetry = Symmetry::diagonal}).error().code,
            ErrorCode::bad_option);
  EXPECT_EQ(generate({.size = {10, 5}, .symmetry = Symmetry::mirror}).error().code,
            ErrorCode::not_offered);
  EXPECT_EQ(generate({.size = {7, 6}, .level = Level::hard, .max_sum = 10}).error().code,
            ErrorCode::not_offered);
  // With no budget to spend, only a refusal at once can give this code.
  EXPECT_EQ(generate({.level = Level::master, .budget = 0, .max_sum = 10}).error().code,
            ErrorCode::not_offered);
  EXPECT_EQ(generate({.layout = puzzle("# # #\n# . .\n# . ."), .level = Level::master, .budget = 0})
                .error()
                .code,
            ErrorCode::not_offered);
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
