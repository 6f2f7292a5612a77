#pragma once

#include "addend/kakuro/back_end.hpp"

namespace addend::operations {

// The digit sets of one sum, or of every sum that so many cells can make.
struct Combos {
  int length = 0;
  std::optional<int> sum;
  kakuro::Digits with;
  kakuro::Digits without;

  [[nodiscard]] std::vector<int> sums() const {
    std::vector<int> found;
    for (int each = kakuro::least_sum(length); each <= kakuro::most_sum(length); ++each)
      if (sum.value_or(each) == each) found.push_back(each);
    return found;
  }
  [[nodiscard]] auto sets(int of) const { return combinations(length, of, with, without); }
  [[nodiscard]] std::string why_none() const { return why_no_set(length, sum, with, without); }

  [[nodiscard]] json::Json reply() const {
    using json::Json;
    const auto write_sum = [&](int one) {
      return Json{{"length", length},
                  {"sum", one},
                  {"sets", Json::list(sets(one), [](auto set) { return kakuro::to_json(set); })}};
    };
    Json object = sum ? write_sum(*sum) : Json{{"length", length}};
    return object.add("sums", Json::list(sums(), write_sum)).add("why_none", why_none());
  }
};

}  // namespace addend::operations
