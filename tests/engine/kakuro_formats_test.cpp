#include <nlohmann/json.hpp>

#include "addend/formats/reader.hpp"
#include "addend/formats/writer.hpp"
#include "property.hpp"
#include "support/samples.hpp"

namespace addend::test {
namespace {

using namespace kakuro;

constexpr std::string_view tall = "# 7\\ 21\\\n\\8 . .\n\\11 . .\n\\9 . .\n";

// Whether the format holds it. If so, it must read back the same.
bool round_trips(const AnyAttempt& original, Format format) {
  const auto written = write_puzzle(original, format);
  if (!written) return false;
  const auto entries = read_puzzles(written->text + '\n' + written->text);
  EXPECT_EQ(entries.size(), 2) << written->text;
  for (const Entry& entry : entries) EXPECT_TRUE(entry.content == original) << written->text;
  return true;
}

TEST(Formats, ReadOneTallGridTheSame) {
  for (const std::string_view text :
       {"-1,700,2100\n8,0,0\n\n11,0,0\n9,0,0\n", "4 3\n- 7, 21,\n,8 0 0\n,11 0 0\n,9 0 0\n",
        "\"-\",\"7,\",\"21,\"\n\",8\",\"0\",\"0\"\n\",11\",\"0\",\"0\"\n\",9\",\"0\",\"0\"\n",
        "4 3\n- - -\n- 1 7\n- 2 9\n- 4 5\n",
        "[begin]\npuzzle kakuro\nrows 4\ncols 3\n[solution]\n- - -\n- 1 7\n- 2 9\n- 4 "
        "5\n[moves]\nab,1;\n[end]\n",
        "<!DOCTYPE html>\n<script>\n{ a }\n</script>\nBEGIN\nproblem\nx 700 2100\n8 - -\n11 - -\n9 "
        "- -\nend\n</html>\n",
        "Try this: <http://pzv.jp/p.html?type=editor&kakuro/2/3/p7B8b9>\n",
        "https://puzz.link/p?kakuro%2F2%2F3%2Fp7B8b9",
        "https://example.org/"
        "out?to=https%3A%2F%2Fpuzz.link%2Fp%3Fkakuro%2F2%2F3%2Fp7B8b9&from=mail",
        "Monday\r\npzprv3.1\r\nkakuro\r\n3\r\n2\r\n0 7 21\r\n8 . .\r\n\r\n11 . .\r\n9 . .\r\n. "
        ".\r\n. .\r\n. .\r\ninfo:{\n \"history\": [\n{\"a\": 1}]\n}\n",
        "pzprv3.1\nkakuro\n3\n2\n0 7 21\n8 . .\n11 . .\n9 . .\n. .\n. .\n. .\n"
        "TrialData(1)\n0 7 21\n8 . .\n11 . .\n9 . .\n1 7\n. .\n. .\n"
        "info:{\n \"metadata\": {\"comment\": \"a } b\"},\n \"history\": [1, 2, 3]\n}\n",
        "<a "
        "href=\"https://puzz.link/p?kakuro/2/3/p7B8b9\">https://puzz.link/p?kakuro/2/3/p7B8b9</a>",
        "https://puzz.link/p?pzprv3/kakuro/3/2/0%207%2021/8%20.%20./11%20.%20./9%20.%20./",
        "https://example.org/app/#/play/k1.4x3._g0u00h--0k--0i--Y/2027-01-01",
        "Author:\nGenre: Kakuro\n2 "
        "3\n\\\t7\\\t21\\\n\\8\t.\t.\n\\11\t.\t.\n\\9\t.\t.\n..\n..\n..\n"})
    EXPECT_EQ(attempt(text), attempt(tall)) << text;
}

TEST(Formats, SayWhereTheyCannotRead) {
  using testing::HasSubstr;
  EXPECT_THAT(error_in("\nhttps://puzz.link/p?kakuro/2/3/p7!8b9"),
              HasSubstr("line 2, column 34: found \"!\". Expected a sum"));
  EXPECT_THAT(error_in("https://puzz.link/p?kakuro/2/3/m"),
              HasSubstr("Expected the cell in row 3, column 3"));
  EXPECT_THAT(error_in("https://puzz.link/p?kakuro/v:/2/3/p7B8b9"), HasSubstr("other rules"));
  EXPECT_THAT(error_in("https://puzz.link/p?kakuro/200/3/m"), HasSubstr("128x128"));
  EXPECT_THAT(error_in("https://puzz.link/p?slither/2/2/gg"), HasSubstr("another kind of puzzle"));
  EXPECT_THAT(error_in("pzprv3\nkakuro\n1\n2\n0 1 2\n3 . oo\n"),
              HasSubstr("line 6: row 2, column 3 is \"oo\""));
  EXPECT_THAT(error_in("pzprv3\nkakuro\n2\n2\n0 1 2\n"),
              HasSubstr("line 6: expected a row of three cells"));
  EXPECT_THAT(error_in("pzprv3\n\"\"\n"), HasSubstr("line 1: expected \"kakuro\""));
  EXPECT_THAT(error_in("begin\npuzzle sudoku\nend\n"), HasSubstr("line 2"));
  EXPECT_THAT(error_in("-1,700,2100\n8,0,0\n1.5,0,0\n"), HasSubstr("row 3, column 1"));
  EXPECT_THAT(error_in("https://example.org/penpa-edit/#m=edit&p=AAAA"), HasSubstr("damaged"));
}

TEST(Formats, SayThatALinkIsCutShortWhereverItIsCut) {
  const std::string link = "https://puzz.link/p?kakuro/4/4/7-6gv..DidC3";
  for (std::size_t length = link.rfind('/') + 1; length < link.size(); ++length)
    EXPECT_THAT(error_in(link.substr(0, length)), testing::HasSubstr("cut short")) << length;
}

TEST(Formats, TakeThePlayersDigitsFromADuplicatedLink) {
  for (const std::string start : {"?", "?type=player&", "?type=editor&"})
    EXPECT_EQ(attempt("https://puzz.link/p" + start +
                      "pzprv3/kakuro/1/2/0%201%202%20/3%20.%20.%20/1%20.%5B2%2C%2C%2C%5D%20/"),
              attempt(R"({"grid": [["#", "1\\", "2\\"], ["\\3", ".", "."]],)"
                      R"("entries": [[0, 0, 0], [0, 1, 0]], "notes": [[0, 0, 0], [0, 0, [2]]]})"));
}

TEST(Formats, HoldAPuzzleWholeOrRefuseIt) {
  for_random_cases(300, [](Random& random) {
    const Attempt original{
        random.percent(50)
            ? rough_puzzle(random)
            : random_puzzle({random.between(3, 9), random.between(3, 30)}, 90, random)};
    for (const Format format : formats)
      EXPECT_TRUE(round_trips(original, format) ||
                  (format != Format::json && format != Format::link));
  });
  for (const Format format : {Format::text, Format::csv, Format::link, Format::json}) {
    EXPECT_TRUE(round_trips(trails::Attempt{{{2, 3}, {1, 0, 9, 4, 5, 6}, {15, 2}}}, format));
    EXPECT_TRUE(round_trips(trails::Attempt{{{3, 3}, {0, 0, 0, 0, 1, 2, 0, 3, 1}}}, format));
  }
}

TEST(Formats, HoldAKakuroWhoseRowsCouldBeABoards) {
  for (const char* grid : {R"([["#", "#", "#"], ["1", "2", "."]])",
                           R"([["#", "#", "#"], ["1", ".", "."], ["2", ".", "."]])"})
    EXPECT_TRUE(round_trips(attempt(R"({"grid": )" + std::string(grid) + "}"), Format::text));
}

TEST(Formats, SayWhatTheyWouldLose) {
  EXPECT_THAT(
      write_puzzle(attempt("# 4\\ 3\\\n\\3 . 2\n\\4 . ."), Format::puzzlink).error().message,
      testing::HasSubstr("given digit in row 2, column 3"));
  Attempt played = attempt(tall);
  played.entries = {0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0};
  played.notes.resize(12);
  played.notes[8] = {7, 8, 9};
  EXPECT_TRUE(round_trips(played, Format::pzprv3));
  for (const Format format : formats)
    EXPECT_EQ(write_puzzle(played, format)->loss.empty(),
              format == Format::json || format == Format::pzprv3);
}

TEST(Formats, CarryEveryPublishedPuzzleThatTheyCanHold) {
  SKIP_WITHOUT_CORPUS();
  for_each_in_corpus("kakuro-published.jsonl", [](const nlohmann::json& line) {
    const Attempt original = attempt(line.dump());
    const bool has_givens = std::ranges::any_of(original.puzzle.cells, &Cell::given);
    for (const Format format : formats)
      EXPECT_TRUE(round_trips(original, format) || line["status"] == "none" ||
                  (has_givens && format >= Format::puzzlink))
          << line["id"] << name(format);
  });
}

}  // namespace
}  // namespace addend::test
