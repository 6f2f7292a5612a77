#include "addend/kakuro/formats/link.hpp"
#include "addend/kakuro/generate/draft.hpp"
#include "addend/kakuro/generate/generator.hpp"
#include "addend/kakuro/reason/reasoner.hpp"
#include "addend/kakuro/solve/candidates.hpp"
#include "property.hpp"

namespace addend::test {
namespace {

using namespace kakuro;

TEST(LevelFilters, NeverFindMoreThanTheTechniquesOfTheirLevel) {
  int settled_in_stalled_grids = 0;
  for_random_cases(400, [&](Random& random) {
    // A few changes to a puzzle leave the levels stalled at all sorts of points.
    const auto made = Generator().draw({.size = {9, 9}, .level = {}}, random).value();
    Draft draft;
    draft.start(made.puzzle, made.answer, random);
    for (int edits = random.below(4); edits > 0; --edits) {
      const CellIndex cell = random.pick(draft.whites());
      const Digit digit = pick_digit(Digits::all() - Digits::only(draft.digits()[cell]), random);
      auto edit = draft.plan(cell, digit, random);
      draft.apply(edit);
    }
    for (const auto& [strength, level] :
         {std::pair(Strength::easy, Level::easy), {Strength::medium, Level::medium}}) {
      Budget budget(default_budget);
      Candidates quick;
      ASSERT_TRUE(quick.start(draft.runs(), draft.layout()) && quick.settle(budget, strength));
      Reasoner careful(Position(draft.puzzle(), {}), draft.digits(), level, {});
      while (careful.place_digit(budget)) {
      }
      const Position& position = careful.position();
      for (const CellIndex cell : draft.whites()) {
        const Digits left =
            position.open(cell) ? position.marks(cell) : Digits::only(draft.digits()[cell]);
        EXPECT_TRUE(left.within(quick[cell]))
            << name(level) << " in " << write_code(draft.puzzle()) << ", cell " << cell;
        settled_in_stalled_grids += int{position.open_count() > 0 && quick[cell].single()};
      }
    }
  });
  EXPECT_GT(settled_in_stalled_grids, 2000);
}

}  // namespace
}  // namespace addend::test
