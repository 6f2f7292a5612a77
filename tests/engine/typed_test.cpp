#include <map>
#include <nlohmann/json.hpp>

#include "addend/formats/reader.hpp"
#include "addend/kakuro/diagnose/check.hpp"
#include "addend/kakuro/generate/generator.hpp"
#include "addend/trails/formats/digit_rows.hpp"
#include "addend/trails/solve/solver.hpp"
#include "property.hpp"
#include "support/brute_force.hpp"
#include "support/notation.hpp"
#include "support/samples.hpp"

namespace addend::test {
namespace {

using namespace kakuro;
using testing::HasSubstr;

const std::string small_grid = "# 4\\ 3\\\n\\3 . .\n\\4 . .\n";
const std::string small_board = "47773\n76551\n88229\n";

// From a stock, as making one takes far longer than reading it.
Puzzle sound_puzzle(Random& random) {
  static std::map<std::array<int, 3>, Puzzle> stock;
  const std::array key{random.between(6, 10), random.between(6, 10), random.below(4)};
  const auto [rows, cols, index] = key;
  if (!stock.contains(key))
    stock[key] = generate({.size = {rows, cols},
                           .level = std::nullopt,
                           .seed = "typed",
                           .index = static_cast<std::uint64_t>(index)})
                     ->puzzle;
  return stock[key];
}

// A sum mistyped or left out, the halves of a clue swapped, or a cell of the wrong colour.
Puzzle with_one_slip(const Puzzle& meant, Random& random) {
  Puzzle copied = meant;
  while (copied == meant) {
    const int index = random.below(meant.size.cells());
    const auto [row, col] = meant.size.spot(index);
    Cell& cell = copied.cells[index];
    std::uint8_t& sum =
        cell.down == 0 || (cell.across != 0 && random.percent(50)) ? cell.across : cell.down;
    const int kind = random.below(4);
    if (kind == 0 && sum != 0) sum += random.between(1, 9);
    if (kind == 1) sum = 0;
    if (kind == 2) std::swap(cell.down, cell.across);
    if (kind == 3 && row > 0 && col > 0 && cell.down + cell.across == 0) cell.white = !cell.white;
  }
  return copied;
}

std::vector<AnyAttempt> all_in(std::string_view text, GameChoice choice = {}) {
  std::vector<AnyAttempt> attempts;
  for (const Entry& entry : read_puzzles(text, {}, choice))
    if (entry.content)
      attempts.push_back(*entry.content);
    else
      ADD_FAILURE() << entry.content.error().message << " in:\n" << text;
  return attempts;
}

std::string rows_of(const nlohmann::json& digits) {
  std::string text;
  for (const auto& row : digits) text += row.dump() + '\n';
  return text;
}

TEST(Typed, ReadsPuzzlesInAnyMarksUnderAnyTitles) {
  for_random_cases(1000, [](Random& random) {
    const Notation notation(random);
    std::vector<AnyAttempt> written;
    std::string text;
    for (int left = random.between(1, 3); left > 0; --left) {
      const Puzzle one = sound_puzzle(random);
      written.emplace_back(Attempt{one});
      text += notation.write(one, random) + '\n';
    }
    EXPECT_TRUE(all_in(text) == written) << text;
  });
}

TEST(Typed, KeepsASlipInAnyMarksForCheckToFind) {
  for_random_cases(300, [](Random& random) {
    const Notation notation(random);
    const Puzzle meant = sound_puzzle(random);
    const Puzzle copied = with_one_slip(meant, random);
    const std::string text = notation.write(copied, random);
    ASSERT_TRUE(all_in(text) == std::vector<AnyAttempt>{Attempt{copied}}) << text;
    const auto diagnosis = check(attempt(text));
    const auto undoes_it = [&](const Repair<Cell>& repair) {
      Puzzle mended = copied;
      for (const auto& [cell, content] : repair.changes) mended.cells[cell] = content;
      return mended == meant;
    };
    // Now and then a slip makes another sound puzzle, in which there is nothing to find.
    EXPECT_TRUE(!diagnosis.problems.empty() || all_answers(copied, 2).size() == 1) << text;
    EXPECT_TRUE(diagnosis.status != Status::none ||
                std::ranges::any_of(diagnosis.repairs, undoes_it))
        << text;
  });
}

TEST(Typed, ReadsBoardsUnderAnyTitles) {
  for_random_cases(500, [](Random& random) {
    const char separator = random.pick(std::string_view(" ,;\t"));
    const bool is_unspaced = random.percent(40);
    std::vector<AnyAttempt> written;
    std::string text;
    for (int left = random.between(1, 3); left > 0; --left) {
      trails::Board board{.size = {random.between(3, 9), 0}};
      board.size.cols = random.between(5, 9);
      for (int cell = 0; cell < board.size.cells(); ++cell)
        board.digits.push_back(cell < 2 ? 6 : random.between(1, 9));
      written.emplace_back(trails::Attempt{board});
      std::string rows = write_digit_rows(board, separator);
      if (is_unspaced) std::erase(rows, separator);
      text += random_title(random) + (random.percent(50) ? "\n" : "\n\n") + rows + '\n';
    }
    EXPECT_TRUE(all_in(text) == written) << text;
  });
}

TEST(Typed, ReadsTheMarksThatTheBorderDoesNotShow) {
  const Puzzle meant = puzzle("# 4\\ 10\\ #\n\\3 . . 9\\\n\\12 . . .\n# \\8 . .\n");
  for (const char* text :
       {",4\\,10\\,#\n\\3,,,9\\\n\\12,,,\n#,\\8,,\n", "X 4 10 X\n3 . . 9\n12 . . .\nX 8 . .\n",
        "e0000,b0004,b0010,e0000\nb0300,w0,w0,b0009\nb1200,w0,w0,w0\ne0000,b0800,w0,w0\n",
        "wall down4 down10 wall\nright3 free free down9\nright12 free free free\nwall right8 free "
        "free\n",
        "[](\n [](x/x, 4/x, 10/x, x/x),\n [](x/3, x, x, 9/x),\n [](x/12, x, x, x),\n [](x/x, x/8, "
        "x, x)\n)).\n"})
    EXPECT_TRUE(all_in(text) == std::vector<AnyAttempt>{Attempt{meant}}) << text;
  EXPECT_EQ(puzzle("- 4\\ 20\\ 3\\\n\\7 . . .\n\\11 . . .\n- \\9 . X\n"),
            puzzle("# 4\\ 20\\ 3\\\n\\7 . . .\n\\11 . . .\n# \\9 . #\n"));
}

TEST(Typed, SaysWhatTheShapeCannotTell) {
  EXPECT_THAT(error_in("X X 13 10\nX 8/9 . .\n11 . . .\n12 . . X\n"),
              HasSubstr("either way round"));
  EXPECT_THAT(error_in("- 4\\ 11\\ 9\\\n\\7 . . .\n\\9 . . .\n- \\8 . X\n"),
              HasSubstr("row 4, column 4 is \"X\". Expected . or #"));
  EXPECT_THAT(error_in(",,4\\,3\\\n,\\3,,\n#,\\4,,\n"), HasSubstr("Put # in each black cell"));
  EXPECT_THAT(error_in("# 3\\ zz\n\\3 . .\n"), HasSubstr("row 1, column 3"));
  EXPECT_THAT(error_in("B D4 D3\nA3 W W\nA4 W l\n"), HasSubstr("row 3, column 3"));
}

TEST(Typed, TitlesMakeNoDifference) {
  for (const std::string title : {"2027-03-14", "287", "K12", "Ex 1", "#14", "3 3", "5x3",
                                  "My target: 10 minutes", "target 15 or so", "12,,,,"})
    for (const std::string& grid : {small_grid, small_board})
      for (const std::string gap : {"\n", "\n\n"}) {
        const auto plain = all_in(grid);
        EXPECT_TRUE(all_in(title + gap + grid) == plain) << title << gap << grid;
        EXPECT_TRUE(all_in(grid + "\n" + title + gap + grid) == all_in(grid + "\n" + grid))
            << title << gap << grid;
      }
}

TEST(Typed, TakesRulesOnlyFromAHeadingThatSaysNothingElse) {
  for (const std::string heading : {"target 15, min-length 4", "Target: 15\nMin length = 4",
                                    "# Trails 3x5 target 15 min-length 4"})
    EXPECT_EQ(trails_attempt(heading + '\n' + small_board).board.rules, (trails::Rules{15, 4}))
        << heading;
  for (const std::string note : {"My target: 10 minutes\n", "\ntarget 10\n"})
    EXPECT_EQ(trails_attempt(small_board + note).board.rules, trails::Rules{}) << note;
}

TEST(Typed, EndsAGridWhereAnotherInOtherMarksStarts) {
  for (const std::string first : {"- 4,! 13,!\n!,7 . .\n!,10 . .\n",
                                  "| x | 4\\ | 3\\ |\n| \\3 | . | . |\n\n| \\4 | . | . |\n"})
    for (const std::string second : {"|4\\|3\\|\n\\3|.|.|\n\\4|.|.|\n", "4 7 7 7 3\n7 6 5 5 1\n"})
      EXPECT_TRUE(all_in(first + '\n' + second) ==
                  (std::vector{all_in(first).at(0), all_in(second).at(0)}))
          << first << second;
}

TEST(Typed, OrnamentsAndLettersAreNoRows) {
  for (const std::string line :
       {"* * *", "*****", "-----", "= = =", "Q & A", "A, B, C", "A B C D E", "h = 6;"})
    for (const std::string& grid :
         {small_grid, small_board, std::string("9 8 1\n6 6 6\n7 7 4\n")}) {
      EXPECT_TRUE(all_in(line + "\n" + grid + "\n" + line + "\n") == all_in(grid)) << line << grid;
      EXPECT_TRUE(all_in(grid + "\n" + line + "\n" + grid) == all_in(grid + "\n" + grid))
          << line << grid;
    }
  const std::string square = "981\n666\n774\n";
  EXPECT_EQ(all_in(square + "-----\n" + square + "* * *\n" + square).size(), 3);
  EXPECT_TRUE(all_in("981\n666\n---\n774\n") == all_in(square));
}

TEST(Typed, ReadsRowsAmongMarkupAndRemarks) {
  for (const char* text :
       {"| # | 4\\ | 3\\ |\n|:-:|:-:|:-:|\n| \\3 | . | . |\n| \\4 | . | . |\n",
        "| # | 4\\ | 3\\ |\n|-|-|-|\n| \\3 | . | . |\n| \\4 | . | . |\n",
        "# & 4\\ & 3\\ \\\\\n\\3 & . & . \\\\\n\\4 & . & . \\\\\n",
        "> # 4\\ 3\\\n> \\3 . .\n> \\4 . .\n",
        R"([["#","4\\","3\\"],["\\3",".","."],["\\4",".","."]])",
        "grid = [[-1, (4,0), (3,0)], # top row\n[(0,3), 0, 0], # row 1\n[(0,4), 0, 0]] # row 2\n",
        "puzzle(1, [[x, 4/0, 3/0],\n[0/3, _, _],\n[0/4, _, _]]).\n"})
    EXPECT_TRUE(all_in(text) == all_in(small_grid)) << text;
  for (const char* text :
       {"board = [[9,8,1],\n[6,6,6],\n[7,7,4]]", "9 8 1\n6 6 6 <- stuck here\n7 7 4 # last row\n",
        "[[9,8,1],[6,6,6],[7,7,4]]", "3 3\n9 8 1\n6 6 6\n7 7 4\n", "3,3,\n9,8,1\n6,6,6\n7,7,4\n"})
    EXPECT_TRUE(all_in(text) == all_in("981\n666\n774\n")) << text;
  EXPECT_EQ(trails_attempt("0.773\n" + small_board + "0.773\n").board.size.rows, 5);
  EXPECT_EQ(puzzle("9,8,,,\n7,6,9,8,\n,4,7,9,\n,1,3,5,2\n,,,7,1\n").size, (Size{6, 6}));
  EXPECT_EQ(puzzle("-1 0400 0300\n0003 1 0\n0004 0 0\n"), puzzle("# 4\\ 3\\\n\\3 1 .\n\\4 . .\n"));
}

TEST(Typed, ASpoiltRowAtTheEdgeIsNoTitle) {
  const std::string spaced = "3 2 3 8 7\n7 6 5 5 1\n8 8 2 2 9\n";
  for (const std::string& text :
       {"Here it is: 3 2 3 8 7\n" + spaced, spaced + "3 2 3 8 7 (not sure of these)\n",
        spaced + "3\n", small_grid + "\\5 . . not sure about this\n", "l7773\n" + small_board,
        small_board + "4l7O3\n", std::string("9,9,\n9,8,1\n6,6,6\n"),
        std::string("9 8\n9 8 1\n6 6 6\n"), std::string("1 4\\ 3\\ #\n\\3 1 . #\n\\4 . . #\n")})
    EXPECT_NE(error_in(text), "no error") << text;
  EXPECT_EQ(read_puzzles("4\t7\t7\t7\n7\t6\t5\t5\n8\t8\t2\t2\n981\n666\n").size(), 2);
}

TEST(Typed, WarnsOfWhatMayHaveSpoiltABoard) {
  const std::string board = "7 7 1\n5 5 5\n";
  EXPECT_THAT(read_puzzles("Puzzle 3, target 15\n" + board).at(0).warning,
              HasSubstr("The target is 18"));
  EXPECT_THAT(read_puzzles("Trails 3x3\n" + board).at(0).warning, HasSubstr("says 3x3"));
  EXPECT_THAT(read_puzzles(board + "\n" + board).at(0).warning, HasSubstr("blank line"));
  EXPECT_THAT(read_puzzles("849\n215\n").at(0).warning, HasSubstr("either game"));
}

TEST(Typed, NeverSkipsABlockOfNumbers) {
  const std::string list = "23 3\n1 2\n2 2\n3 2\n";
  for (const std::string& text :
       {"268\n\n" + list, list + small_grid, small_grid + "\n" + list, small_board + "\n" + list,
        std::string("268\nclue(1, 2, 17)\nclue(2, 2, 16)\n"),
        "130\n\n23 3 1\n1 2\n\n1 2 3\n4 5 6\n\n" + list,
        std::string("bbb\nbww\nbww\n1 2 0 3\n1 3 0 7\n2 1 4 0\n3 1 6 0\n")})
    EXPECT_THAT(error_in(text), HasSubstr("Type one table")) << text;
  EXPECT_FALSE(read_puzzles(list + "https://puzz.link/p?kakuro/2/2/n4334\n").at(0).content);
  EXPECT_FALSE(read_puzzles(small_board + "\n12345\n").at(1).content);
}

TEST(Typed, RefusesAForeignFileOnceAndSaysWhatToDo) {
  using namespace std::string_literals;
  for (const auto& [text, says] : std::vector<std::pair<std::string, std::string>>{
           {"[\n[\"X\", {\"down\": 4}],\n[{\"right\": 4}, null],\n[null, 1, 2, 3]\n]\n",
            "another program's"},
           {"[{\"x\": 0, \"y\": 0}, {\"x\": 1, \"y\": 0, \"down\": 4}]", "another program's"},
           {"{\n\"cells\": [\n{\"x\": 0},\n{\"x\": 1}\n]\n}\n", "another program's"},
           {"C 1 0 16 2\nC 2 0 16 5\nR 0 1 12 2\nR 3 1 9 3\n", "list of clues"},
           {"XX,XX,XX\n13,0,0\n4,0,0\n\nXX,7,10\nXX,0,0\nXX,0,0\n", "only a part of a puzzle"},
           {"[['X', {'down': 4}, {'down': 3}],\n[{'right': 3}, 0, 0],\n[{'right': 4}, 0, 0]]",
            "another program's"},
           {"|   | A | B | C |\n|---|---|---|---|\n| 1 | X | 4\\ | 3\\ |\n| 2 | \\3 | | |\n| 3 | "
            "\\4 | | |\n",
            "numbered"},
           {"1: # 4\\ 3\\\n2: \\3 . .\n3: \\4 . .\n", "numbered"},
           {"PK\3\4\x14\0\0\0mimetype"s, "Export it as CSV"},
           {"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0"s, "Export it as CSV"},
           {"%PDF-1.7\n1 0 obj\n", "PDF"},
           {"\x89PNG\r\n\x1a\n\0"s, "picture"},
           {"<!DOCTYPE html>\n<p>1 2 3</p>\n4 5 6\n7 8 9\n", "expected a puzzle"},
           {"https://tinyurl.com/2p8abc\n", "open it in a browser"}})
    EXPECT_THAT(error_in(text), HasSubstr(says)) << text;
}

TEST(Typed, AForeignStartCostsNoPuzzleAfterIt) {
  const auto entries = read_puzzles("1 12 16 22\n3 14 17 2\n\nRuns\n1 2 3\n4 5 6\n\n" + small_grid);
  ASSERT_EQ(entries.size(), 2);
  EXPECT_THAT(entries[0].content.error().message,
              HasSubstr("Nothing before line 8 could be read."));
  EXPECT_EQ(entries[1].content, AnyAttempt(attempt(small_grid)));
  EXPECT_TRUE(read_puzzles("1 12 16 22\n3 14 17 2\n\nBoard\n981\n666\n").at(1).content);
}

TEST(Typed, AccountsForEveryAddressAmongLinks) {
  const auto entries = read_puzzles(
      "bit.ly/3abc\nhttps://puzz.link/p?kakuro/2/2/n4334 https://puzz.link/p?kakuro/2/3/p7B8b9\n");
  ASSERT_EQ(entries.size(), 3);
  EXPECT_FALSE(entries[0].content);
  EXPECT_EQ(size_of(entries[2].content.value()), (Size{4, 3}));
  EXPECT_EQ(puzzle("https://example.org/kakuro/12\n" + small_grid), puzzle(small_grid));
}

TEST(Typed, TakesDigitsForTheGameThatTheyAreValidFor) {
  const std::vector<AnyAttempt> as_kakuro{attempt(small_grid)};
  for (const char* answer : {"0 0 0\n0 1 2\n0 3 1\n", "000\n012\n031\n", "###\n#12\n#31\n"})
    EXPECT_TRUE(all_in(answer) == as_kakuro) << answer;
  EXPECT_EQ(game_of(all_in("0 0 0\n0 1 2\n0 3 1\n", {Game::trails}).at(0)), Game::trails);

  const std::string both = "0 0 0\n0 1 2\n0 6 9\n";
  EXPECT_THAT(read_puzzles(both).at(0).warning, HasSubstr("--game"));
  for (const Game game : games)
    for (const bool insisted : {false, true}) {
      const Entry entry = read_puzzles(both, {}, {game, insisted}).at(0);
      EXPECT_EQ(game_of(entry.content.value()), game);
      EXPECT_EQ(entry.warning, "");
    }
  EXPECT_EQ(game_of(all_in(small_board, {Game::kakuro, false}).at(0)), Game::trails);
  EXPECT_THAT(read_puzzles(small_grid, {}, {Game::trails}).at(0).content.error().message,
              HasSubstr("Trails was asked for"));
}

TEST(Typed, TellsEveryPublishedAnswerFromEveryBoard) {
  SKIP_WITHOUT_CORPUS();
  for_each_in_corpus("kakuro-published.jsonl", [](const nlohmann::json& line) {
    if (line["status"] != "unique") return;
    const Entry entry = read_puzzles(rows_of(line["answer"])).at(0);
    const auto* board = std::get_if<trails::Attempt>(&entry.content.value());
    EXPECT_TRUE(board == nullptr ||
                (solve(board->board).status == Status::unique && !entry.warning.empty()))
        << line["id"];
  });
  for (const char* file : {"trails-positions.jsonl", "trails-sumtrails-dailies.jsonl"})
    for_each_in_corpus(file, [](const nlohmann::json& line) {
      EXPECT_EQ(game_of(all_in(rows_of(line["grid"])).at(0)), Game::trails) << line["id"];
    });
}

TEST(Typed, ReadsOrRefusesEachOfOtherProgramsFiles) {
  SKIP_WITHOUT_CORPUS();
  for_each_in_corpus("typed/expected.jsonl", [](const nlohmann::json& line) {
    const auto entries = read_puzzles(corpus_file("typed/" + line["file"].get<std::string>()));
    ASSERT_EQ(entries.size(), 1) << line["file"];
    if (entries[0].content)
      EXPECT_EQ(std::get<Attempt>(*entries[0].content).puzzle, puzzle(line.dump())) << line["file"];
    else
      EXPECT_FALSE(line["must_read"]) << entries[0].content.error().message;
  });
}

}  // namespace
}  // namespace addend::test
