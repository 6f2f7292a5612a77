#pragma once

#include <string_view>

#include "addend/kakuro/attempt.hpp"

namespace addend::kakuro {

// The "p=" part of a Penpa+ link. That holds a drawing, from which the Kakuro is worked out.
Result<Attempt> read_penpa(std::string_view data);

// The same, once it has been inflated.
Result<Attempt> read_penpa_text(std::string_view text);

}  // namespace addend::kakuro
