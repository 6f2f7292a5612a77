#include <map>
#include <nlohmann/json.hpp>
#include <set>

#include "addend/trails/check.hpp"
#include "addend/trails/generate/generator.hpp"
#include "addend/trails/guide/hint.hpp"
#include "addend/trails/reason/tries.hpp"
#include "addend/trails/solve/solver.hpp"
#include "property.hpp"
#include "support/samples.hpp"
#include "support/trails_brute_force.hpp"

namespace addend::test {
namespace {

using namespace trails;
using testing::ElementsAre;
using testing::HasSubstr;

// Small, with holes and any rules. Most have a total that a cover could have.
Board random_board(Random& random) {
  Board board{{random.between(2, 5), random.between(3, 5)},
              {},
              {random.between(6, 24), random.between(1, 4)}};
  for (int tries = 0;
       tries == 0 || (tries < 40 && board.sum(board.cells()) % board.rules.target != 0); ++tries) {
    board.digits.assign(1, 3);
    while (std::ssize(board.digits) < board.size.cells())
      board.digits.push_back(
          random.percent(8) ? 0 : random.between(1, std::min(9, board.rules.target / 2)));
  }
  return board;
}

TEST(TrailsSolve, AgreesWithBruteForceOnRandomBoards) {
  Solver solver;
  std::map<Status, int> seen;
  for_random_cases(2000, [&](Random& random) {
    const Board board = random_board(random);
    const std::int64_t answers = count_covers(board, 101);
    const Solution solution = solver.solve(board, {.count_up_to = 100});
    EXPECT_EQ(solution.answers, std::min<std::int64_t>(answers, 100));
    EXPECT_EQ(solution.answers_exact, answers <= 100);
    EXPECT_EQ(is_cover(board, solution.answer), answers > 0);
    EXPECT_EQ(is_cover(board, solution.other) && solution.other != solution.answer, answers > 1);
    EXPECT_EQ(solver.winnable(board, board.cells()), answers > 0);
    ++seen[solution.status];
  });
  for (const Status status : {Status::none, Status::unique, Status::multiple})
    EXPECT_GT(seen[status], 100);
}

TEST(TrailsSolve, CountsTheCorpusExactly) {
  SKIP_WITHOUT_CORPUS();
  for (const char* file : {"trails-positions.jsonl", "trails-sumtrails-dailies.jsonl"})
    for_each_in_corpus(file, [](const nlohmann::json& line) {
      const Solution solution =
          solve(trails_attempt(line.dump()).board, {.count_up_to = UINT64_MAX});
      EXPECT_EQ(solution.answers, line["answers"].get<std::uint64_t>()) << line["id"];
      EXPECT_TRUE(solution.answers_exact);
    });
}

TEST(TrailsSolve, ABoardOfOnesIsLeftUndecided) {
  const Board ones{{12, 12}, std::vector<std::uint8_t>(144, 1), {}};
  EXPECT_EQ(solve(ones).status, Status::unknown);
  EXPECT_EQ(hint({ones}, 100'000).error().code, ErrorCode::out_of_budget);
}

TEST(TrailsHint, SaysToUndoALegalLineThatLoses) {
  Attempt attempt = trails_attempt("477\n765\n882\n");
  attempt.lines = {{1, 4, 5}};
  const Hint found = hint(attempt).value();
  EXPECT_THAT(found.undo, ElementsAre(0));
  EXPECT_THAT(found.why, HasSubstr("the 7 at r1c3 is cut off alone"));
}

TEST(TrailsHint, SaysWhatIsWrongWithALineThatBreaksARule) {
  Attempt attempt = trails_attempt("981\n666\n");
  attempt.lines = {{3, 4, 5}, {0, 2, 1}};
  EXPECT_THAT(hint(attempt)->undo, ElementsAre(1));
  EXPECT_THAT(hint(attempt)->why, HasSubstr("jumps to r1c3"));
}

bool can_win(const Board& board, const std::vector<Line>& lines) {
  return count_covers(without(board, lines), 1) > 0;
}

bool can_win_after_undoing(const Attempt& attempt, int most) {
  if (most <= 0) return most == 0 && can_win(attempt.board, attempt.lines);
  for (std::size_t index = 0; index < attempt.lines.size(); ++index) {
    Attempt fewer = attempt;
    fewer.lines.erase(fewer.lines.begin() + static_cast<int>(index));
    if (can_win_after_undoing(fewer, most - 1)) return true;
  }
  return false;
}

// Adds the sum of each path that goes on from `path` to `totals`. True if one of them is a line.
bool goes_on(const Board& board, const Line& path, std::set<int>& totals) {
  const int sum = board.sum(Cells::of(path));
  if (sum > board.rules.target) return false;
  totals.insert(sum);
  bool finishes = sum == board.rules.target && std::ssize(path) >= board.rules.min_length;
  for (const CellIndex next : (board.cells() - Cells::of(path)).list())
    for (Line longer : {path, Line(path.rbegin(), path.rend())})
      if (board.touch(longer.back(), next)) {
        longer.push_back(next);
        finishes |= goes_on(board, longer, totals);
      }
  return finishes;
}

void expect_tries_fail(const ToldStep& step, const Board& rest) {
  for (const Page& page : step.links) {
    const Line& path = page.shown.at(0).line;
    const Sentence& said = page.said.words.at(1);
    std::set<int> totals;
    EXPECT_FALSE(goes_on(rest, path, totals)) << page.text;
    EXPECT_THAT(path, testing::Contains(step.target));
    EXPECT_THAT(said["sum"].values, ElementsAre(*totals.begin()));
    EXPECT_EQ(said["totals"].values, std::vector(std::next(totals.begin()), totals.end()));
  }
}

TEST(TrailsHint, ShowsTheTriesThatFail) {
  const Hint found = hint(trails_attempt("981\n855\n558\n")).value();
  std::vector<std::string> tries;
  for (const Page& page : found.steps.back().links) tries.push_back(page.text);
  EXPECT_THAT(tries, testing::Contains("No line through the 9 at r1c1 has 9+8 (from r1c1: down) in "
                                       "it. That is 17, and no 1 is beside its ends."));
}

// Returns whether the position could be won.
bool expect_true_hint(Attempt attempt) {
  const Hint found = hint(attempt).value();
  const bool winnable = can_win(attempt.board, attempt.lines);
  EXPECT_EQ(found.kind == Hint::Kind::undo, !winnable);
  if (found.kind == Hint::Kind::line) {
    const Board rest = without(attempt.board, attempt.lines);
    const auto lines = every_line(rest);
    const auto answers = count_covers(rest, 100'000);
    for (const ToldStep& step : found.steps) {
      EXPECT_THAT(lines, testing::Contains(CellSet(step.line.begin(), step.line.end())));
      const auto with_line = count_covers(without(rest, {step.line}), 100'000);
      EXPECT_EQ(with_line > 0, step.draws) << step.text;
      if (step.draws) expect_tries_fail(step, rest);
      for (const Page& link : step.links)
        for (const auto& [line, role] : link.shown)
          EXPECT_TRUE(step.draws ||
                      std::ranges::contains(lines, CellSet(line.begin(), line.end())));
      EXPECT_TRUE(!step.draws ||
                  (with_line == answers) == (step.technique != Technique::free_choice))
          << step.text;
    }
  } else if (found.kind == Hint::Kind::undo) {
    EXPECT_TRUE(found.undo.size() > 2 ||
                !can_win_after_undoing(attempt, std::ssize(found.undo) - 1));
    for (auto index = found.undo.rbegin(); index != found.undo.rend(); ++index)
      attempt.lines.erase(attempt.lines.begin() + *index);
    EXPECT_TRUE(can_win(attempt.board, attempt.lines));
  }
  return winnable;
}

TEST(TrailsHint, IsSafeWhereTheBoardCanBeWonAndSaysSoWhereItCannot) {
  int winnable = 0;
  int positions = 0;
  for_random_cases(thorough() ? 50'000 : 120, [&](Random& random) {
    Board board = random_board(random);
    while (count_covers(board, 1) == 0) board = random_board(random);
    if (random.percent(50))
      board =
          generate({.size = {random.between(5, 7), 7}, .level = {}, .index = random.next()})->board;
    const auto answer = solve(board).answer;
    for (int round = 0; round < (thorough() ? 20 : 6); ++round, ++positions) {
      // Part of an answer, and then careless moves.
      std::vector<Line> lines = answer;
      random.shuffle(lines);
      lines.resize(random.below(static_cast<int>(lines.size())));
      const auto careless = play_at_random(without(board, lines), random.below(4), random).lines;
      lines.insert(lines.end(), careless.begin(), careless.end());
      winnable += expect_true_hint({board, lines}) ? 1 : 0;
    }
  });
  EXPECT_NEAR(1.0 * winnable / positions, 0.5, 0.3);
}

TEST(TrailsGenerate, EachLevelHasOneAnswerGoodLinesAndFallsToItsHints) {
  for (const Level level : {Level::easy, Level::medium, Level::hard, Level::expert}) {
    const unsigned count = thorough() ? 1000 : 30;
    std::map<std::size_t, double> lengths;
    std::map<int, double> digits;
    double lines = 0;
    double turns = 0;
    double horizontal = 0;
    for (unsigned index = 0; index < count; ++index) {
      const Generated made = generate({.level = level, .index = index}).value();
      EXPECT_EQ(count_covers(made.board, 2), 1);
      EXPECT_TRUE(is_cover(made.board, made.answer));
      Attempt attempt{made.board};
      Level hardest = Level::easy;
      for (Hint next = hint(attempt).value(); next.kind == Hint::Kind::line;
           next = hint(attempt).value()) {
        for (const ToldStep& step : next.steps) {
          hardest = std::max(hardest, facts(step.technique).level);
          EXPECT_LE(step.cited.size() + (step.draws ? 0 : 1), most_lines_cited(level));
        }
        const CellIndex looked_at = next.steps.back().target;
        if (level <= Level::medium) {
          EXPECT_LE(part_lines_through(without(made.board, attempt.lines), looked_at),
                    level == Level::easy ? 10 : 20);
        }
        const auto [row, col] = made.board.size.spot(looked_at);
        EXPECT_TRUE(level != Level::easy || !attempt.lines.empty() || row % 6 == 0 || col % 6 == 0);
        attempt.lines.push_back(next.steps.back().line);
      }
      EXPECT_TRUE(is_cover(made.board, attempt.lines));
      EXPECT_EQ(hardest, level);
      for (const Line& line : made.answer) {
        ++lines;
        ++lengths[std::min<std::size_t>(line.size(), 5)];
        for (std::size_t place = 1; place < line.size(); ++place) {
          horizontal += line[place] / 7 == line[place - 1] / 7 ? 1 : 0;
          turns += place > 1 && line[place] - line[place - 1] != line[place - 1] - line[place - 2]
                       ? 1
                       : 0;
        }
      }
      for (const int digit : made.board.digits) ++digits[digit];
    }
    const double cells = 49.0 * count;
    EXPECT_GE(turns / (cells - (2 * lines)), 0.5);
    EXPECT_NEAR(horizontal / (cells - lines), 0.5, 0.05);
    for (const std::size_t length : {3, 4, 5}) EXPECT_GE(lengths[length] / lines, 0.15);
    for (int digit = 1; digit <= 9; ++digit) EXPECT_NEAR(digits[digit] / cells, 0.125, 0.095);
  }
}

TEST(TrailsGenerate, CountsPartLinesAsListingThemDoes) {
  for_random_cases(20, [](Random& random) {
    const Board board = generate({.size = {5, 5}, .level = {}, .index = random.next()})->board;
    const auto cell = static_cast<CellIndex>(random.below(25));
    EXPECT_EQ(count_part_lines(board, board.cells(), cell, INT_MAX),
              part_lines_through(board, cell));
  });
}

TEST(TrailsGenerate, MakesNumberBondsToTen) {
  const Generated made = generate({{4, 4}, {.target = 10, .min_length = 2}, Level::easy}).value();
  EXPECT_EQ(count_covers(made.board, 2), 1);
  EXPECT_TRUE(std::ranges::contains(made.answer, 2U, &Line::size));
}

TEST(Soak, TrailsKeepsItsPromises) {
  for_random_cases(soak_cases(1), [](Random& random) {
    GenerateOptions options{
        .size = {soak_side(random, 4, 10, 50), soak_side(random, 4, 10, 50)},
        .rules = {.min_length = random.between(2, 3)},
        .level = random.percent(20) ? std::nullopt : std::optional(levels[random.below(4)]),
        .seed = std::to_string(random.next())};
    const auto targets = offered_targets(options.size, options.level, options.rules.min_length);
    if (!targets) return;
    options.rules.target = random.between(targets->lowest, 21);
    const Generated made = generate(options).value();
    EXPECT_EQ(count_covers(made.board, 2), 1);
    EXPECT_TRUE(is_cover(made.board, made.answer));
    EXPECT_TRUE(!options.level || grade(made.board)->level == options.level);
  });
}

TEST(TrailsGenerate, MakesWhatItOffersAndRefusesTheRest) {
  for (int rows = 4; rows <= 10; rows += thorough() ? 1 : 4)
    for (int cols = rows; cols <= (thorough() ? 10 : rows); ++cols)
      for (const std::optional<Level> level :
           {std::optional<Level>{}, {Level::easy}, {Level::medium}, {Level::hard}, {Level::expert}})
        for (const int min_length : {2, 3, 4}) {
          const auto targets = offered_targets({rows, cols}, level, min_length);
          GenerateOptions options{
              {rows, cols}, {targets ? targets->highest + 1 : 18, min_length}, level};
          EXPECT_EQ(generate(options).error().code, ErrorCode::not_offered);
          if (!targets) continue;
          for (int target = targets->lowest; target <= (thorough() ? targets->highest : 18);
               target += thorough() ? 1 : 8) {
            options.rules.target = target;
            const auto made = generate(options);
            EXPECT_TRUE(made && solve(made->board).status == Status::unique)
                << rows << "x" << cols << " target " << target << " min " << min_length << " "
                << name(level.value_or(Level::beyond));
          }
        }
  EXPECT_EQ(generate({.budget = 100}).error().code, ErrorCode::out_of_budget);
}

TEST(TrailsCheck, OffersTheMistypedDigitBack) {
  Board board = generate({})->board;
  const int right = board.digits[24];
  board.digits[24] = (right % 9) + 1;
  const auto diagnosis = check({board});
  EXPECT_EQ(diagnosis.problems[0].code, "area_sum");
  EXPECT_TRUE(std::ranges::any_of(diagnosis.repairs, [&](const auto& repair) {
    return repair.changes[0] == Repair<int>::Change{24, right};
  }));
  EXPECT_EQ(check(trails_attempt("666\n666\n")).problems[0].code, "multiple_answers");
  EXPECT_EQ(check(trails_attempt("999\n900\n")).problems[0].code, "no_line");
  EXPECT_EQ(check(trails_attempt("060\n666\n060\n060\n")).problems[0].code, "no_cover");
}

}  // namespace
}  // namespace addend::test
