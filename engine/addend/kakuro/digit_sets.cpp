#include "addend/kakuro/digit_sets.hpp"

namespace addend::kakuro {
namespace {

constexpr DigitSetTable make_table() {
  DigitSetTable table{};
  // Counting down with 1 as the top bit visits sets of equal size in dictionary order.
  for (unsigned order = 511; order > 0; --order) {
    Digits set;
    for (int digit = 1; digit <= 9; ++digit)
      if (((order >> (9 - digit)) & 1) != 0) set |= Digits::only(digit);
    DigitSets& entry = table[set.count()][set.sum()];
    entry.required = entry.count == 0 ? set : entry.required & set;
    entry.possible |= set;
    entry.sets[entry.count++] = set;
  }
  return table;
}

}  // namespace

constexpr DigitSetTable digit_set_table = make_table();

std::vector<Digits> combinations(int length, int sum, Digits with, Digits without) {
  std::vector<Digits> found;
  for (const Digits set : digit_sets(length, sum))
    if (with.within(set) && !without.meets(set)) found.push_back(set);
  return found;
}

}  // namespace addend::kakuro
