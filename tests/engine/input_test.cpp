#include <nlohmann/json.hpp>

#include "addend/formats/reader.hpp"
#include "addend/kakuro/back_end.hpp"
#include "addend/kakuro/formats/text_grid.hpp"
#include "property.hpp"
#include "support/samples.hpp"

namespace addend::test {
namespace {

using namespace kakuro;
using testing::HasSubstr;

constexpr std::string_view clean_json =
    R"({"grid": [["#", "4\\", "12\\", "#"], ["\\3", ".", ".", "5\\"], ["\\18", ".", "7", "."]]})";
constexpr std::string_view clean_text = "# 4\\ 12\\ #\n\\3 . . 5\\\n\\18 . 7 .\n";

TEST(Input, ReadsATextGridHoweverItIsSpelled) {
  for (const std::string_view text : std::initializer_list<std::string_view>{
           clean_text, "Kakuro 3 x 4\n# 4\\ 12\\ #\n\\3 . . 5\\\n\\18 . 7 .\n",
           "# 4\\ 12\\ #\r\\3 . . 5\\\r\\18 . 7 .\r",
           "\ufeff# 4\\ 12\\ #\r\n\\3 . . 5\\\r\n\\18 . 7 .",
           "Monday, No. 4\n3 4\n\n# 4\\ 12\\ #\n\n\\3 . . 5\\\n\n\\18 . 7 .\n\nGood luck!\n",
           "# a comment\n\\ 4\\ 12\\ \\\n\\3 __ __ 5\\\n\n\\18 __ 7 __\n",
           "\\\t4\\\t12\\\t\\\t\n\\3\t\t\t5\\\t\n\\18\t\t7\n",
           "|  X |4\\ |12\\| x |\n+---+---+\n| \\3 | - | - |5\\|\n|\\18| - | 7 | - |\n",
           "x,4-,12-,x\n\n-3,,,5-\n\n-18,,7,\n", "x,4-,12-,x\n-3,,,5-\n,,,\n-18,,7,\n",
           "\"#\";\"4\\\";\"12\\\";\"#\"\n\"\\3\";\".\";\".\";\"5\\\"\n\"\\18\";.;\"7\";.\n",
           "[\\] [4\\] [12\\] [\\]\n[\\3] [] [] [5\\]\n[\\18] [] [7] []\n",
           "[[!\\!, 4\\!, 12\\!, !\\!],\n [!\\3, _, _, 5\\!],\n [!\\18, _, 7, _]].\n",
           "4 3\n0/0 4/0 12/0 0/0\n0/3 0 0 5/0\n0/18 0 7 0\n",
           ".....| 4\\_ |12\\_ |.....\n _\\3 |     |     | 5\\_ \n _\\18|     |  7  |     \n"})
    EXPECT_EQ(puzzle(text), puzzle(clean_json)) << text;
}

TEST(Input, ReadsTrailsBoardsAsRowsOfDigits) {
  const trails::Attempt board =
      trails_attempt(R"({"kind": " Trails", "grid": [[4, 7, 7], [7, 0, 5], [8, 8, 2]]})");
  for (const std::string_view text :
       {"477\n705\n882\n", "Monday\r\n4 7 7\r\n\r\n7 . 5\r\n\r\n8 8 2\r\n", "4;7;7\n7;0;5\n8;8;2",
        "[[4,7,7],\n[7,0,5],\n[8,8,2]]"})
    EXPECT_EQ(trails_attempt(text), board) << text;
  EXPECT_EQ(read_puzzles("477\n705\n882\n\n981\n666\n").size(), 2);
  for (const std::string row : {"# # 3", "# 3 #"})
    EXPECT_EQ(puzzle("# 4\\ 3\\\n" + row + "\n\\4 . .\n").size.rows, 3);
  for (const char* spoilt :
       {"n/a,7,7\n7,6,5\n8,8,2\n", "about 4,7,7\n7,6,5\n8,8,2\n",
        "7,6,5,1\n8,8,2,1\nnot sure,7,7,1\n", "4 7 7\n7 6 5\n8 8 two\n", "4OO77\n76555\n88222\n"})
    EXPECT_THAT(error_in(spoilt), HasSubstr("Expected a digit, or 0 for a hole"));
  EXPECT_EQ(trails_attempt("４　７　７\n７　６　５\n８　８　２\n"),
            trails_attempt("477\n765\n882\n"));
  EXPECT_THAT(error_in("4 7 7\n7 16 5\n8 8 2\n"), HasSubstr("row 2, column 2"));
  EXPECT_THAT(error_in("1234567891234\n1234567891234\n"), HasSubstr("12x12"));
}

TEST(Input, TakesAFullGridOfDigitsForThePlayersEntries) {
  const Attempt full = attempt("# 4\\ 3\\\n\\3 1 2\n\\4 3 1\n");
  EXPECT_EQ(full.puzzle, puzzle("# 4\\ 3\\\n\\3 . .\n\\4 . .\n"));
  EXPECT_EQ(full.entries, (Fill{0, 0, 0, 0, 1, 2, 0, 3, 1}));
}

TEST(Input, SaysWhereItCannotRead) {
  EXPECT_THAT(error_in("Title\n# 4\\ 3\\\n\\3 . .\n\\4 . 1O\n"),
              HasSubstr("line 4: row 3, column 3 is \"1O\""));
  EXPECT_THAT(error_in("# 4\\ 3\\\n\\3 .\n\\4 . .\n"), HasSubstr("line 2: row 2 has two cells"));
  EXPECT_THAT(error_in("# 4\\ 3\\\n\\3 . .\nhello there\n\\4 . .\n"),
              HasSubstr("line 3: expected a row"));
  EXPECT_THAT(error_in("\\3 . .\n\\4 . .\n"), HasSubstr("the top row"));
  EXPECT_THAT(error_in("Dear diary\n"), HasSubstr("line 1: expected a puzzle"));
  EXPECT_THAT(error_in("\n{\"grid\": [[\"#\",\n  oops]]}"), HasSubstr("line 3, column 3"));
  EXPECT_THAT(error_in(R"({"grid": [["#", "#"], ["#", "10"]]})"), HasSubstr("row 2, column 2"));
  EXPECT_THAT(error_in(R"({"grid": [["#", "."]], "entries": [[4, 0]]})"),
              HasSubstr("row 1, column 1 of \"entries\""));
  EXPECT_THAT(error_in(std::string("\xff\xfe#\0 \0", 6)), HasSubstr("UTF-8"));
}

TEST(Input, RefusesWhatIsPastALimit) {
  std::string wide;
  for (int col = 0; col < 129; ++col) wide += "# ";
  EXPECT_THAT(error_in(wide + "\n" + wide), HasSubstr("128x128"));
  EXPECT_THAT(error_in(std::string(most_puzzle_bytes + 1, '.')), HasSubstr("1 MB"));
  EXPECT_THAT(error_in("{\"id\": \"" + std::string(most_puzzle_bytes, 'a') + "\"}"),
              HasSubstr("1 MB"));
  const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
  EXPECT_THAT(error_in("{\"grid\": " + deep + ", \"id\": " + deep + "}"), HasSubstr("is an array"));
}

TEST(Input, ABrokenLineOfJsonCostsOnlyItself) {
  const std::string good(clean_json);
  const auto entries =
      read_puzzles(good + "\n{\"id\": \"cut\n" + good + "\n{\"id\": 7, \"grid\": 1}\n" + good);
  ASSERT_EQ(entries.size(), 5);
  for (int index = 0; index < 5; ++index)
    EXPECT_EQ(entries[index].content.has_value(), index % 2 == 0);
  EXPECT_EQ(entries[3].id, Entry::Id(7));
}

TEST(Input, ALineOfJsonThatIsCutAnywhereCostsOnlyItself) {
  const std::string good(clean_json);
  for (const std::string end : {"\n", ",\n"})
    for (std::size_t length = 1; length < good.size(); ++length) {
      const auto entries =
          read_puzzles(good + end + good.substr(0, length) + "\n" + good + end + good);
      ASSERT_EQ(entries.size(), 4) << length;
      for (int index = 0; index < 4; ++index)
        EXPECT_EQ(entries[index].content.has_value(), index != 1) << length;
    }
}

TEST(Input, AnObjectWithinAnotherMayStartALine) {
  const std::string rest(clean_json.substr(1));
  for (const std::string start :
       {"{\"about\":\n{\"by\": \"me\"},\n", "{\n\"tags\": [\n{\"a\": 1},\n{\n}\n],\n"})
    EXPECT_EQ(puzzle(start + rest), puzzle(clean_json)) << start;
}

TEST(Input, ReadsBackManyPuzzlesInAnyMixOfFormatsHoweverTheStreamIsCut) {
  for_random_cases(200, [](Random& random) {
    std::vector<Puzzle> puzzles;
    std::string text;
    for (int left = random.between(1, 6); left > 0; --left) {
      puzzles.push_back(random_puzzle({random.between(2, 7), random.between(3, 9)}, 70, random));
      auto object = nlohmann::json::parse(to_json(puzzles.back()).text());
      object["extra"] = {{"note", "a \"}\" and a {"}};
      const std::array forms{write_text_grid(puzzles.back()).value() + "\n",
                             "A title\n" + write_text_grid(puzzles.back()).value() + "\n",
                             object.dump() + "\n", "[" + object.dump(2) + "]\n"};
      text += random.pick(forms);
    }
    Splitter splitter;
    for (std::size_t done = 0, step = 0; done < text.size(); done += step)
      splitter.feed(std::string_view(text).substr(done, step = random.between(1, 40)));
    splitter.finish();
    std::vector<Puzzle> read;
    while (const auto clipping = splitter.take())
      read.push_back(std::get<Attempt>(read_clipping(*clipping).content.value()).puzzle);
    EXPECT_TRUE(read == puzzles) << text;
  });
}

TEST(Input, AListOfPuzzlesOnOneLineMayBeLongerThanOnePuzzleMay) {
  std::string list = "[";
  for (int count = 0; count < 30'000; ++count) list += std::string(clean_json) + ", ";
  list += std::string(clean_json) + "]";
  Splitter splitter;
  for (std::size_t done = 0; done < list.size(); done += 65'536)
    splitter.feed(std::string_view(list).substr(done, 65'536));
  splitter.finish();
  int whole = 0;
  while (const auto clipping = splitter.take()) whole += clipping->text == clean_json ? 1 : -1;
  EXPECT_EQ(whole, 30'001);
}

TEST(Input, KeepsThePlayersPositionThroughJson) {
  const std::string text =
      R"({"kind":"kakuro","grid":[["#","4\\"],["\\4","."]],"entries":[[0,0],[0,2]],)"
      R"("notes":[[[],[]],[[],[1,4]]],"last_move":[1,1]})";
  EXPECT_EQ(to_json(attempt(text)).text(), text);
}

}  // namespace
}  // namespace addend::test
