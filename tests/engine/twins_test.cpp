#include "addend/core/twins.hpp"

#include "addend/kakuro/generate/generator.hpp"
#include "property.hpp"

namespace addend::test {
namespace {

using Square = std::vector<std::uint8_t>;
constexpr int square_side = 4;

// Compares cell by cell, at each of four quarter turns and again after a flip.
bool are_twins(Square one, const Square& other) {
  const auto digits = std::ranges::count_if(other, std::identity{});
  for (int turns = 1; turns <= 8; ++turns) {
    int differences = 0;
    for (std::size_t cell = 0; cell < one.size(); ++cell)
      differences += (one[cell] == 0) != (other[cell] == 0) ? 99 : int{one[cell] != other[cell]};
    if (differences < digits / 4) return true;
    const Square before = one;
    for (int row = 0; row < square_side; ++row)
      for (int col = 0; col < square_side; ++col)
        one[(row * square_side) + col] =
            before[((turns == 4 ? col : square_side - 1 - col) * square_side) + row];
  }
  return false;
}

TEST(Twins, AgreeWithComparingEveryPair) {
  int found = 0;
  for_random_cases(10, [&](Random& random) {
    Twins twins;
    std::vector<Square> added;
    for (int left = 150; left > 0; --left) {
      Square square(square_side * square_side);
      for (std::uint8_t& digit : square) digit = random.between(1, 2);
      if (random.percent(50)) square[random.below(square_side * square_side)] = 0;
      const bool expected =
          std::ranges::any_of(added, [&](const Square& one) { return are_twins(square, one); });
      const auto twin = twins.add_if_new({{square_side, square_side}, square});
      ASSERT_EQ(twin.has_value(), expected);
      found += expected ? 1 : 0;
      if (!twin) added.push_back(square);
      EXPECT_TRUE(!twin || are_twins(square, added.at(twin->place)));
    }
  });
  EXPECT_GT(found, 100);
}

TEST(Series, GivesTheSameSmallPuzzleInAnyOrderOfAsking) {
  kakuro::Generator generator;
  for (const unsigned index : {300, 301, 5, 350, 350}) {
    const kakuro::GenerateOptions options{.size = {4, 4}, .level = Level::easy, .index = index};
    EXPECT_EQ(generator.generate(options)->puzzle, generate(options)->puzzle);
  }
  EXPECT_EQ(generator.generate({.size = {5, 5}, .index = 1'000'000}).error().code,
            ErrorCode::not_offered);
}

}  // namespace
}  // namespace addend::test
