#pragma once

#include <cstdint>
#include <string>
#include <variant>

#include "addend/core/error.hpp"
#include "addend/core/text.hpp"
#include "addend/kakuro/attempt.hpp"

namespace addend {

// One puzzle as it was read. Its id is kept even if the rest could not be.
struct Entry {
  using Id = std::variant<std::monostate, std::string, std::int64_t>;

  Id id;
  Result<kakuro::Attempt> content;
};

Entry read_json_entry(Passage passage);

}  // namespace addend
