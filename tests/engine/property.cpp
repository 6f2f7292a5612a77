#include "property.hpp"

#include <rapidcheck.h>

#include <sstream>

namespace addend::test {

void for_random_cases(int cases, const std::function<void(Random&)>& property) {
  rc::detail::TestParams params;
  params.seed = 18;
  params.maxSuccess = cases;
  params.disableShrinking = true;  // A smaller seed is no simpler a case.
  const auto result = rc::detail::checkTestable(
      [&] {
        Random random(*rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
        property(random);
        RC_ASSERT(!testing::Test::HasFailure());
      },
      rc::detail::TestMetadata{}, params);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

}  // namespace addend::test
