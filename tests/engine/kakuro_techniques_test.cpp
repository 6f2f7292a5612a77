#include <fmt/format.h>

#include <variant>

#include "addend/core/text.hpp"
#include "addend/kakuro/guide/page.hpp"
#include "addend/kakuro/reason/reasoner.hpp"
#include "property.hpp"
#include "support/samples.hpp"

namespace addend::test {
namespace {

using namespace kakuro;

Digits digits_in(std::string_view text) {
  Digits digits;
  for (const char letter : text) digits |= Digits::only(letter - '0');
  return digits;
}

// For a run with this sum and these marks: "2=4" to place 4 in its second cell, "3-12" to cross 1
// and 2 out of its third, "" for nothing.
using AnyFinder = std::variant<DigitFinder*, RunFinder*>;
std::string found_by(AnyFinder find, int sum, std::string_view marks) {
  RunView run;
  for (const auto cell : split(marks, ' ')) run.marks[run.open++] = digits_in(cell);
  run.left = sum;
  run.has_sum = sum != 0;
  run.count_sets();
  Findings found;
  if (const auto* crosses_out = std::get_if<RunFinder*>(&find)) (*crosses_out)(run, found);
  const auto* places = std::get_if<DigitFinder*>(&find);
  const auto finding = places != nullptr ? (*places)(run)
                       : found.empty()   ? std::nullopt
                                         : std::optional(found[0]);
  if (!finding) return "";
  if (finding->digit != 0) return fmt::format("{}={}", finding->place + 1, finding->digit);
  std::string text;
  for (int place = 0; place < run.open; ++place) {
    if (!finding->remove[place].empty()) text += fmt::format(" {}-", place + 1);
    for (const Digit digit : finding->remove[place]) text += std::to_string(digit);
  }
  return text.substr(1);
}

TEST(Techniques, InOneRunFireWhereTheyShouldAndNowhereElse) {
  struct Case {
    AnyFinder find;
    int sum;
    const char* marks;
    const char* expected;
  };
  for (const auto [find, sum, marks, expected] : std::initializer_list<Case>{
           {find_last_cell, 7, "7", "1=7"},
           {find_last_cell, 0, "7", ""},
           {find_last_cell, 3, "1 12", ""},
           {find_only_place, 7, "12 124 12", "2=4"},
           {find_only_place, 7, "12 124 14", ""},
           {find_only_place, 8, "12 1235 123", ""},
           {find_last_mark, 10, "19 9", "2=9"},
           {find_last_mark, 10, "19 19", ""},
           {find_required_digit, 8, "2345 1234 2345", "2=1"},
           {find_required_digit, 9, "2345 1234 2346", ""},
           {find_required_digit, 0, "23 123 23", ""},
           {find_partner, 10, "12 6789", "2-67"},
           {find_partner, 10, "12 89", ""},
           {find_partner, 0, "12 6789", ""},
           {find_unsupplied_sets, 9, "56 12345 12346", "2-4 3-4"},
           {find_unsupplied_sets, 8, "1235 1235 123", "1-3 2-3 3-3"},
           {find_unsupplied_sets, 8, "1235 1234 123", ""},
           {find_least_most, 15, "13579 456 456", "1-9"},
           {find_least_most, 15, "13579 123 123", "1-1357 2-12 3-12"},
           {find_least_most, 15, "357 456 456", ""},
           {find_naked_group, 0, "12 12 1234 234", "3-12 4-2"},
           {find_naked_group, 0, "12 23 13 1234 45", "4-123"},
           {find_naked_group, 0, "12 23 34 14 1567 567 567", "5-1"},
           {find_naked_group, 0, "12 13 1234 234", ""},
           {find_hidden_group, 15, "1234 1235 345 345 345", "1-34 2-35"},
           {find_hidden_group, 0, "1234 1235 345 345 345", ""},
           {find_hidden_group, 15, "1234 1235 1345 345 345", ""},
           {find_partner, 10, "123 467", "1-12 2-46"},
           {find_least_most, 8, "139 249 49", "1-39 2-49 3-9"},
           {find_used_up, 39, "12 123456789 123456789 3456789 3456789 3456789 3456789",
            "2-12 3-12"},
           {find_used_up, 37, "12 123456789 123456789 3456789 3456789 3456789 3456789", ""},
           {find_reserved_cells, 20, "3456789 34567 34567", "1-34567"},
           {find_reserved_cells, 15, "123456789 1234567 1234567", "1-1"},
           {find_reserved_cells, 15, "1234567 1234567 1234567", ""},
           {find_crowded_sets, 8, "12345 123 123", ""},
           {find_crowded_sets, 9, "123456 1234 1234", ""},
           {find_crowded_sets, 20, "3456789 34567 34567", "1-3 2-3 3-3"},
           {find_few_ways, 15, "345 48 37", "1-35 2-4 3-7"},
           {find_few_ways, 15, "123456789 123456789 123456789", ""},
           {find_no_arrangement, 15, "345 48 37", "1-3"},
           {find_no_arrangement, 15, "48 48 3", ""}})
    EXPECT_EQ(found_by(find, sum, marks), expected) << sum << ": " << marks;
}

TEST(Techniques, ACrossingIsNamedForHowAPersonSeesIt) {
  for (const auto& [across, down, technique] :
       {std::tuple{4, 3, Technique::one_set}, {6, 14, Technique::high_low}}) {
    const Position position(puzzle(fmt::format("# {}\\ #\n\\{} . .\n# . .\n", down, across)), {});
    EXPECT_TRUE(position.plain(4).single());
    EXPECT_EQ(name_crossing(position, 4), technique);
  }
}

template <class Find>
std::string said_by(Find find, std::string_view text, const std::vector<Mark>& crossed_out = {}) {
  Position position(puzzle(text), {});
  for (const Mark mark : crossed_out) position.cross_out(mark);
  Budget budget(default_budget);
  const std::vector<Step> steps = find(position, position.open_runs(), budget);
  if (steps.empty()) return "";
  const ToldStep told = tell(steps[0], position);
  return told.text + ' ' + Speaker{position.runs().size()}.text(outcome_of(told.step));
}

TEST(Techniques, AnAreaTotalGivesTheCellThatSticksOutButNeedsEverySum) {
  EXPECT_THAT(said_by(find_area_totals, R"(
    #    9\  11\  #    #
    \10  .   .    12\  #
    \15  .   .    .    6\
    #    #   \13  .    .)"),
              testing::HasSubstr("r4c4 is the difference, 7"));
  EXPECT_EQ(said_by(find_area_totals, R"(
    #    9\  #    #    #
    \10  .   .    12\  #
    \15  .   .    .    #
    #    #   \13  .    .)"),
            "");
}

TEST(Techniques, AnXWingNeedsBothRunsToNeedTheDigit) {
  constexpr std::string_view grid = "# # #\n\\4 . .\n\\{} . .\n# . .\n";
  EXPECT_THAT(said_by(find_x_wings, fmt::format(grid, 3)),
              testing::HasSubstr("Cross out 1 in r4c2"));
  EXPECT_EQ(said_by(find_x_wings, fmt::format(grid, 5)), "");
}

TEST(Techniques, ABlockKeepsOnlyTheMarksOfItsWays) {
  EXPECT_THAT(said_by(find_blocks, "# 6\\ 14\\\n\\11 . .\n\\9 . .\n"),
              testing::HasSubstr("That leaves 2+9+5+4 or 5+6+8+1."));
  EXPECT_EQ(said_by(find_blocks, "# 5\\ 5\\\n\\5 . .\n\\5 . .\n"), "");
}

TEST(Techniques, AChainRefutesOnlyWhatNoAnswerHas) {
  const auto find_chain = [](const Position& position, const auto& /*among*/, Budget& budget) {
    const auto chain = ChainFinder(position.digits()).find(position, Level::master, budget);
    return chain ? std::vector{*chain} : std::vector<Step>();
  };
  EXPECT_THAT(said_by(find_chain, "# 6\\ 6\\\n\\5 . .\n\\7 . .\n"), testing::StartsWith("Suppose"));
  EXPECT_EQ(said_by(find_chain, "# 5\\ 5\\\n\\5 . .\n\\5 . .\n"), "");
}

}  // namespace
}  // namespace addend::test
