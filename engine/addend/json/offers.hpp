#pragma once

#include "addend/json/json.hpp"

namespace addend::json {

// The sizes at which each level can be made.
Json write_offers();

}  // namespace addend::json
