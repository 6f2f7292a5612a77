// The look of generated Kakuro, and the ways that a setter can steer it.

#include <map>

#include "addend/formats.hpp"
#include "addend/kakuro/outline.hpp"
#include "kakuro_promises.hpp"
#include "property.hpp"
#include "support/brute_force.hpp"
#include "support/samples.hpp"

namespace addend::test {
namespace {

using namespace kakuro;
using testing::HasSubstr;

TEST(Setting, GridsAreOpenAndHaveLongRuns) {
  for (const Level level : std::span(levels).first(thorough() ? 5 : 3)) {
    constexpr int count = 50;
    std::map<std::string, double> seen;
    for (int index = 0; index < count; ++index) {
      const Puzzle made = generate({.size = {9 + (index % 3), 10 + (index % 4)},
                                    .level = level,
                                    .seed = std::to_string(index)})
                              ->puzzle;
      const auto longest = std::ranges::max(plain_runs(made), {}, [](const PlainRun& run) {
                             return run.cells.size();
                           }).cells.size();
      seen["five"] += longest >= 5 ? 1 : 0;
      seen["seven"] += longest >= 7 ? 1 : 0;
      seen["lumps"] += black_blocks(made, {2, 2});
      seen["white"] += static_cast<double>(made.white_cells().size());
      const auto is_inner_black = [&](Spot spot) {
        return spot.row > 0 && spot.col > 0 && !made.white(spot);
      };
      const Region black = Region::where(made.size, is_inner_black);
      const auto alone = std::ranges::count(black.pieces(), 1U, &std::vector<Spot>::size);
      seen["alone"] +=
          static_cast<double>(alone) / static_cast<double>(std::ranges::count(black.cells, true));
    }
    SCOPED_TRACE(name(level));
    EXPECT_GE(seen["five"] / count, 0.95);
    EXPECT_GE(seen["seven"] / count, 0.45);
    EXPECT_LE(seen["lumps"] / seen["white"], 0.01);
    EXPECT_GE(seen["alone"] / count, 0.22);
  }
}

TEST(Setting, SmallEasyPuzzlesHaveManyLayouts) {
  Twins layouts;
  std::map<std::size_t, int> uses;
  Generator generator;
  for (unsigned index = 0; index < 200; ++index) {
    Fill pattern =
        generator.generate({.size = {8, 8}, .level = Level::easy, .index = index})->answer;
    for (Digit& digit : pattern) digit = digit != 0 ? 1 : 0;
    const auto twin = layouts.add_if_new({{8, 8}, pattern});
    const std::size_t place = twin ? twin->place : uses.size();
    EXPECT_LE(++uses[place], 16);
  }
  EXPECT_GE(uses.size(), 60);
}

TEST(Setting, MakesEveryShapeAtEveryLevel) {
  for (const Shape shape : shapes)
    for (const Level level : levels)
      for (const int side : {smallest_side(shape), 13, 16, 20})
        if (thorough() || level == Level::easy || (side == 13 && level < Level::master)) {
          EXPECT_EQ(
              theme_of(expect_kept_promises({.size = {side, side}, .level = level, .shape = shape})
                           .puzzle),
              name(shape));
        }
}

TEST(Setting, MakesPuzzlesForChildren) {
  for (const int side : {3, 4, 5, 6, 7, 10})
    for (const int max_sum : {10, 20})
      expect_kept_promises({.size = {side, side}, .level = Level::easy, .max_sum = max_sum});
  for (const Size size : {Size{4, 4}, {5, 6}, {9, 9}})
    expect_kept_promises({.size = size, .max_run = 3});
  expect_kept_promises({.size = {3, 3}, .max_run = 2});
  EXPECT_THAT(generate({.size = {6, 6}, .max_run = 2}).error().message, HasSubstr("3x3"));
}

std::string picture_of(const Region& region) {
  std::string rows;
  for (int cell = 0; cell < region.size.cells(); ++cell)
    rows.append(cell % region.size.cols == 0 ? "/" : "").append(region.cells[cell] ? "o" : "-");
  return rows;
}

std::string shape_in(std::string_view text) {
  const auto shape = read_shape(text);
  if (!shape) return shape.error().message;
  return picture_of(Region::where(shape->size, [&](Spot spot) { return shape->white(spot); }));
}

TEST(Shape, IsReadHoweverItIsDrawn) {
  for (const char* text :
       {" XX\nXXXX\nXXXX\n XX\n", "A cross\r\n\r\n.##.\r\n####\r\n####\r\n.##.\r\n",
        "#..#\n....\n....\n#..#", "# # # # #\n# # . . #\n# . . . .\n# . . . .\n# # . . #\n",
        ",x,X,\nx,x,x,x\nx,x,x,x\n,x,x,\n", "0\t1\t1\t0\n1\t1\t1\t1\n1\t1\t1\t1\n0\t1\t1\t0",
        " ██\n█  █\n█  █\n ██"})
    EXPECT_EQ(shape_in(text), "/-----/--oo-/-oooo/-oooo/--oo-") << text;
  EXPECT_EQ(shape_in("##..##\n######\n######\n##..##"), "/-------/-oo--oo/-oooooo/-oooooo/-oo--oo");
  EXPECT_THAT(shape_in("#..#\n.o..\n#..#"), HasSubstr("line 2"));
  EXPECT_THAT(shape_in("\n"), HasSubstr("no shape"));
}

TEST(Shape, LeavesOutWhatIsAroundItAndItsHoleButNoBlackCellWithin) {
  Puzzle ring =
      *read_shape(".###.###.\n#########\n###...###\n###...###\n###...###\n#########\n.#######.");
  EXPECT_EQ(std::ranges::count(drawn_cells(ring).cells, false), 0);
  ring.outline = true;
  EXPECT_EQ(
      picture_of(drawn_cells(ring)),
      "/--ooooooo-/-ooooooooo/oooooooooo/oooo--oooo/oooo--oooo/oooooooooo/oooooooooo/-oooooooo-");
}

TEST(Shape, SurvivesLinksAndJson) {
  const Puzzle heart = generate({.size = {13, 13}, .shape = Shape::heart})->puzzle;
  EXPECT_EQ(kakuro::read_code(write_code(heart)).value(), heart);
  EXPECT_EQ(std::get<Attempt>(*read_puzzles(to_json(heart).text())[0].content).puzzle, heart);
  // Links that people have kept.
  EXPECT_TRUE(kakuro::read_code("k1.3x3._d0c00d--0c--X")->outline);
  EXPECT_FALSE(kakuro::read_code("k1.3x3._d0c00d--0c--Y")->outline);
}

Result<Generated> finish(std::string_view text) {
  return generate({.draft = read_draft(text).value(), .insists_on_level = false});
}

TEST(Finishing, KeepsABirthdayAtEveryLevel) {
  Sketch draft = Sketch::blank({10, 10});
  for (int col = 3; const Digit digit : {1, 9, 8, 4}) {
    draft.decide(draft.puzzle.size.index({4, col}), true);
    draft.puzzle.at({4, col++}).given = digit;
  }
  for (const Level level : levels) expect_kept_promises({.level = level, .draft = draft});
  expect_kept_promises({.max_sum = 25, .draft = draft});
  const auto with_givens = generate({.percent_given = 95, .draft = draft});
  for (int col = 3; col < 7; ++col) EXPECT_EQ(with_givens->puzzle.at({4, col}).given, 0);
}

TEST(Finishing, ChoosesTheFewSumsThatADraftLacks) {
  for_random_cases(5, [](Random& random) {
    Sketch draft{generate({.size = {9, 9}, .index = random.next()})->puzzle, std::vector<bool>(81)};
    for (Cell& cell : draft.puzzle.cells)
      if (!cell.white && random.percent(25)) cell = {};
    expect_kept_promises({.draft = draft, .insists_on_level = false});
  });
}

TEST(Finishing, ReadsADraftHoweverItIsSaved) {
  const Sketch clean = read_draft("# # 9\\ ?\n\\7 1 . ?\n? ? ? ?\n").value();
  EXPECT_EQ(std::ranges::count(clean.undecided, true), 6);
  for (const char* text :
       {"\ufeffWhose birthday?\r\n\r\n#,#,9\\,?\r\n\\7,1,,?\r\n?,?,?,?\r\n",
        "x\tX\t9\\\t?\n\\7\t1\t_\t?\n\n?\t?\t?\t?",
        R"({"grid": [["#", "#", "9\\", "?"], ["\\7", "1", ".", "?"], ["?", "?", "?", "?"]]})"})
    EXPECT_EQ(read_draft(text).value(), clean) << text;
  EXPECT_EQ(read_draft("#####\n#19??\n#????\n").value(),
            read_draft("# # # # #\n# 1 9 ? ?\n# ? ? ? ?").value());
  EXPECT_THAT(read_draft("# # #\n# ? !\n# ? ?").error().message, HasSubstr("line 2"));
}

TEST(Finishing, SaysWhyADraftCannotBeFinished) {
  const auto why = [](std::string_view text) { return finish(text).error().message; };
  EXPECT_THAT(why("# # # # #\n# 1 9 9 1\n# ? ? ? ?"), HasSubstr("twice"));
  EXPECT_THAT(why("# # # #\n\\30 ? ? ?\n# ? ? ?"), HasSubstr("cannot add up to 30"));
  EXPECT_THAT(why("# # #\n# 1 2\n# 2 1"), HasSubstr("more than one answer"));
  EXPECT_THAT(why("# # # #\n# 1 2 #\n# 2 1 ?\n# # ? ?"), HasSubstr("r2c2, r2c3, r3c2 and r3c3"));
  EXPECT_THAT(why("# 5 #\n# ? ?\n# ? ?"), HasSubstr("top row"));
}

}  // namespace
}  // namespace addend::test
