#include "addend/core/series.hpp"

#include <fmt/format.h>

#include "addend/core/words.hpp"

namespace addend {

Result<void> check_small_index(std::uint64_t index) {
  constexpr std::uint64_t longest = 1'000'000;
  if (index < longest) return {};
  return fail(ErrorCode::not_offered,
              "A series of puzzles this small ends at a million. Use another seed for more.");
}

Error end_of_series(std::uint64_t length) {
  return {ErrorCode::duplicate,
          fmt::format("This series ends after {}: no new one could be found with so little to "
                      "choose from. Ask for fewer, or for a larger grid.",
                      counted(length, "puzzle"))};
}

}  // namespace addend
