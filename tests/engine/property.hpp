#pragma once

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <cstdlib>
#include <functional>

#include "addend/core/random.hpp"
#include "addend/core/text.hpp"

namespace addend::test {

// Tries `property` on random streams until an EXPECT or ASSERT fails. They are the same on every
// run, unless ADDEND_SEED names others.
void for_random_cases(int cases, const std::function<void(Random&)>& property);

// ADDEND_THOROUGH makes some tests take minutes, to cover everything.
inline bool thorough() { return std::getenv("ADDEND_THOROUGH") != nullptr; }

// A share of the puzzles of a soak: `make soak` sets ADDEND_SOAK to a million.
inline int soak_cases(int tenths) {
  const char* all = std::getenv("ADDEND_SOAK");
  return to_number(all != nullptr ? all : "").value_or(200) / 10 * tenths;
}

// Mostly `least`, and each size above it less often, to keep a soak's time within bounds.
inline int soak_side(Random& random, int least, int most, int percent_larger) {
  while (least < most && random.percent(percent_larger)) ++least;
  return least;
}

}  // namespace addend::test

#define SKIP_WITHOUT_CORPUS() \
  if (std::getenv("ADDEND_CORPUS") == nullptr) GTEST_SKIP() << "ADDEND_CORPUS is not set"
