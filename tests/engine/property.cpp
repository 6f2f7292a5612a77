#include "property.hpp"

namespace addend::test {

void for_random_cases(int cases, const std::function<void(Random&)>& property) {
  const char* chosen = std::getenv("ADDEND_SEED");
  const std::string seed = chosen != nullptr ? chosen : "18";
  for (int index = 0; index < cases && !testing::Test::HasFailure(); ++index) {
    SCOPED_TRACE(testing::Message() << "case " << index << " of ADDEND_SEED=" << seed);
    Random random(seed, index);
    property(random);
  }
}

}  // namespace addend::test
