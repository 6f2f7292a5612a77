#include "addend/kakuro/arrangements.hpp"
#include "addend/kakuro/solve/run_filter.hpp"
#include "property.hpp"
#include "support/brute_force.hpp"

namespace addend::test {
namespace {

using namespace kakuro;
using testing::ElementsAre;

TEST(DigitSets, ListEachOfThe511SetsOnceUnderItsLengthAndSum) {
  std::size_t listed = 0;
  for (int length = 0; length <= 12; ++length)
    for (int sum = 0; sum <= 50; ++sum) {
      std::vector<Digits> expected;
      unsigned possible = 0;
      for (unsigned bits = 1; bits < 512; ++bits) {
        int total = 0;
        for (int digit = 1; digit <= 9; ++digit) total += (bits >> (digit - 1)) % 2 * digit;
        if (total != sum || std::popcount(bits) != length) continue;
        expected.push_back(Digits::from_bits(bits));
        possible |= bits;
      }
      EXPECT_THAT(combinations(length, sum), testing::UnorderedElementsAreArray(expected));
      EXPECT_EQ(digit_sets(length, sum).possible.bits(), possible);
      listed += expected.size();
    }
  EXPECT_EQ(listed, 511);
}

TEST(DigitSets, CanBeAskedForWithAndWithoutDigits) {
  EXPECT_THAT(combinations(4, 20, {7}, {1}),
              ElementsAre(Digits{2, 3, 7, 8}, Digits{2, 5, 6, 7}, Digits{3, 4, 6, 7}));
}

struct RunCase {
  std::vector<Digits> offered;
  int sum;
  std::vector<Digits> usable;
};

RunCase random_run(int length, int sum, Random& random) {
  RunCase run{.sum = sum};
  std::vector<unsigned> plain;
  const int density = random.between(15, 90);
  for (int place = 0; place < length; ++place) {
    Digits digits = Digits::only(random.between(1, 9));
    for (int digit = 1; digit <= 9; ++digit)
      digits |= Digits::only(random.percent(density) ? digit : 0);
    run.offered.push_back(digits);
    plain.push_back(digits.bits() * 2U);
  }
  for (const unsigned bits : usable_digits(plain, sum))
    run.usable.push_back(Digits::from_bits(bits / 2));
  return run;
}

TEST(Arrangements, KeepExactlyTheUsableCandidates) {
  for_random_cases(5000, [](Random& random) {
    const int length = random.between(1, 9);
    RunCase run = random_run(
        length, random.percent(10) ? 0 : random.between(least_sum(length), most_sum(length)),
        random);
    const bool possible = keep_arrangeable(run.offered, run.sum);
    ASSERT_EQ(possible, !run.usable[0].empty());
    EXPECT_TRUE(!possible || run.offered == run.usable);
  });
}

template <int length>
void check_quick_filter() {
  for_random_cases(2000, [](Random& random) {
    const RunCase run =
        random_run(length, random.between(least_sum(length), most_sum(length)), random);
    std::array<Digits, length> offered;
    std::ranges::copy(run.offered, offered.begin());
    const auto kept = filter_run<length>(offered, run.sum);
    for (int place = 0; place < length; ++place) {
      EXPECT_TRUE(run.usable[place].within(kept[place]) && kept[place].within(offered[place]));
      EXPECT_TRUE(length > 3 || kept[place] == run.usable[place]);
    }
  });
  if constexpr (length < 9) check_quick_filter<length + 1>();
}

TEST(QuickFilter, LosesNoUsableCandidateAndIsExactUpToThreeCells) { check_quick_filter<2>(); }

}  // namespace
}  // namespace addend::test
