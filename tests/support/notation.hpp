#pragma once

#include <string>

#include "addend/core/random.hpp"
#include "addend/kakuro/puzzle.hpp"

namespace addend::test {

// A way to write a Kakuro that someone might have made up.
class Notation {
 public:
  explicit Notation(Random& random);

  // Under a random title and size line, or none.
  [[nodiscard]] std::string write(const kakuro::Puzzle& puzzle, Random& random) const;

 private:
  [[nodiscard]] std::string spell(kakuro::Cell cell) const;

  std::string separator_;
  std::string black_;
  std::string white_;
  bool across_first_;
  // Each sum has its tag, as in "D16A12", or else they have `between_`, as in "16:12".
  std::string down_tag_;
  std::string across_tag_;
  bool tag_first_;
  std::string between_;
  std::string no_sum_;
  std::string sum_brackets_;
  std::string cell_brackets_;
  std::string row_brackets_;
  std::size_t least_width_;
};

std::string random_title(Random& random);

}  // namespace addend::test
