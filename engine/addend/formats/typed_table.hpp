#pragma once

#include <vector>

#include "addend/core/table.hpp"

namespace addend {

// The rows under each separator that makes them equally long; or else, why none does.
Result<std::vector<Table>> find_tables(const std::vector<Passage>& rows);

}  // namespace addend
