#include "kakuro_promises.hpp"

#include <set>

#include "addend/kakuro/guide/explain.hpp"
#include "property.hpp"
#include "support/brute_force.hpp"

namespace addend::test {

using namespace kakuro;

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

int black_blocks(const Puzzle& puzzle, Size block) {
  int blocks = 0;
  for (int row = 1; row + block.rows <= puzzle.size.rows; ++row)
    for (int col = 1; col + block.cols <= puzzle.size.cols; ++col) {
      int whites = 0;
      for (int cell = 0; cell < block.cells(); ++cell)
        whites += puzzle.white({row + block.spot(cell).row, col + block.spot(cell).col}) ? 1 : 0;
      blocks += whites == 0 ? 1 : 0;
    }
  return blocks;
}

namespace {

void expect_symmetry(const Puzzle& puzzle, Symmetry symmetry) {
  const auto [rows, cols] = puzzle.size;
  for (const CellIndex cell : puzzle.white_cells()) {
    const auto [row, col] = puzzle.size.spot(cell);
    EXPECT_TRUE(symmetry != Symmetry::half_turn || puzzle.white({rows - row, cols - col}));
    EXPECT_TRUE(symmetry != Symmetry::quarter_turn || puzzle.white({cols - col, row}));
    EXPECT_TRUE(symmetry != Symmetry::mirror || puzzle.white({row, cols - col}));
    EXPECT_TRUE(symmetry != Symmetry::diagonal || puzzle.white({col, row}));
  }
}

void expect_draft_kept(const Generated& made, const Sketch& draft) {
  for (int cell = 0; cell < draft.puzzle.size.cells(); ++cell) {
    const Cell wanted = draft.puzzle.cells[cell];
    const Cell got = made.puzzle.cells[cell];
    EXPECT_TRUE(draft.undecided[cell] || got.white == wanted.white) << cell;
    EXPECT_TRUE(wanted.given == 0 || made.answer[cell] == wanted.given) << cell;
    EXPECT_TRUE(wanted.across == 0 || got.across == wanted.across) << cell;
    EXPECT_TRUE(wanted.down == 0 || got.down == wanted.down) << cell;
  }
}

void expect_publishable(const Puzzle& puzzle, const GenerateOptions& options) {
  ASSERT_EQ(puzzle.size, options.grid_size());
  EXPECT_TRUE(std::ranges::none_of(puzzle.cells, &Cell::given));
  const int whites = static_cast<int>(puzzle.white_cells().size());
  EXPECT_EQ(joined_whites(puzzle), whites);
  for (const PlainRun& run : plain_runs(puzzle)) {
    EXPECT_TRUE(run.sum > 0 && run.sum <= options.max_sum.value_or(45)) << run.sum;
    EXPECT_GE(run.cells.size(), 2);
    EXPECT_LE(run.cells.size(), options.max_run.value_or(9));
  }
  const bool is_plain = !options.shape && !options.outline && !options.draft;
  expect_symmetry(puzzle,
                  options.symmetry.value_or(is_plain ? Symmetry::half_turn : Symmetry::none));
  if (options.shape) {
    EXPECT_TRUE(puzzle.outline);
    const Puzzle outline = outline_of(*options.shape, puzzle.size);
    for (const CellIndex cell : puzzle.white_cells()) EXPECT_TRUE(outline.cells[cell].white);
  }
  if (!is_plain || options.max_run.value_or(9) < 4) return;
  EXPECT_FALSE(puzzle.outline);
  EXPECT_EQ(black_blocks(puzzle, {2, 3}) + black_blocks(puzzle, {3, 2}), 0);
  const double share = 1.0 * whites / (puzzle.size.rows - 1) / (puzzle.size.cols - 1);
  const bool is_roomy = std::min(puzzle.size.rows, puzzle.size.cols) >= 9 &&
                        options.max_run.value_or(9) >= 6 && options.max_sum.value_or(45) >= 21;
  EXPECT_TRUE(is_roomy ? share >= 0.65 && share <= 0.85 : share >= 0.56) << share;
}

// By the steps that a user is shown.
void expect_fair_climb(const Puzzle& puzzle, Level level) {
  const Explanation explanation = explain(puzzle).value();
  const int longest = level == Level::hard ? 5 : level == Level::expert ? 8 : 15;
  std::vector<int> digits_before_each_need;
  for (int digits = 0, stretch = 0; const ToldStep& told : explanation.steps) {
    if (facts(told.step.technique).level == level) digits_before_each_need.push_back(digits);
    digits += told.step.digit != 0 ? 1 : 0;
    stretch = told.step.digit != 0 ? 0 : stretch + 1;
    EXPECT_LE(stretch, longest);
  }
  ASSERT_FALSE(digits_before_each_need.empty());
  if (puzzle.size.cells() < 100) return;
  EXPECT_GE(digits_before_each_need.back() - digits_before_each_need.front(), 4);
}

void expect_level(const Generated& made, Level level) {
  const Grade graded = grade(made.puzzle).value();
  EXPECT_EQ(graded.level, level);
  EXPECT_EQ(graded.score, made.grade->score);
  const int times = graded.climb.times_needed();
  EXPECT_TRUE(times * 80 >= std::ssize(made.puzzle.white_cells()) ||
              (level == Level::master && times >= 12));
  if (level == Level::easy) return;
  Budget budget(default_budget);
  const Level below = levels[static_cast<int>(level) - 1];
  EXPECT_EQ(grade_up_to(made.puzzle, made.answer, below, budget).level, Level::beyond);
  if (level >= Level::hard) expect_fair_climb(made.puzzle, level);
}

}  // namespace

Generated expect_kept_promises(const GenerateOptions& options) {
  SCOPED_TRACE(testing::Message() << options.grid_size().rows << "x" << options.grid_size().cols
                                  << " " << name(options.level.value_or(Level::beyond)) << " "
                                  << (options.symmetry ? name(*options.symmetry) : "") << " "
                                  << (options.shape ? name(*options.shape) : "") << " max run "
                                  << options.max_run.value_or(0) << " max sum "
                                  << options.max_sum.value_or(0) << (options.draft ? " draft" : "")
                                  << " seed " << options.seed << " index " << options.index);
  const auto made = generate(options);
  EXPECT_TRUE(made) << made.error().message;
  if (!made) return {};
  EXPECT_THAT(all_answers(made->puzzle, 2), testing::ElementsAre(made->answer));
  expect_publishable(made->puzzle, options);
  if (options.draft) expect_draft_kept(*made, *options.draft);
  if (options.level && options.insists_on_level) expect_level(*made, *options.level);
  return *made;
}

}  // namespace addend::test
