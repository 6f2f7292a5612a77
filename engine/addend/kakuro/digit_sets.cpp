#include "addend/kakuro/digit_sets.hpp"

#include <fmt/format.h>

#include "addend/core/words.hpp"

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
    entry.possible |= set;
    entry.sets[entry.count++] = set;
  }
  return table;
}

}  // namespace

constexpr DigitSetTable digit_set_table = make_table();

std::vector<std::string> spelled(Digits digits) {
  std::vector<std::string> items;
  for (const Digit digit : digits) items.push_back(std::to_string(digit));
  return items;
}

std::vector<Digits> combinations(int length, int sum, Digits with, Digits without) {
  std::vector<Digits> found;
  for (const Digits set : digit_sets(length, sum))
    if (with.within(set) && !without.meets(set)) found.push_back(set);
  return found;
}

std::string why_no_set(int length, std::optional<int> sum, Digits with, Digits without) {
  if (sum && digit_sets(length, *sum).count == 0)
    return fmt::format("With {}, the sum must be {} to {}.", counted(length, "cell"),
                       least_sum(length), most_sum(length));
  for (int each = sum.value_or(1); each <= sum.value_or(highest_sum); ++each)
    if (!combinations(length, each, with, without).empty()) return {};
  if (with.meets(without))
    return fmt::format("No set is both with and without {}.", listed(spelled(with & without)));
  std::vector<std::string> filters;
  if (!with.empty()) filters.push_back("with " + listed(spelled(with)));
  if (!without.empty()) filters.push_back("without " + listed(spelled(without), "or"));
  return fmt::format("No set of {} {}is {}.", counted(length, "digit"),
                     sum ? fmt::format("that makes {} ", *sum) : "", listed(filters));
}

}  // namespace addend::kakuro
