#pragma once

#include "addend/json/writing.hpp"
#include "addend/kakuro/reason/hint.hpp"

namespace addend::json {

Json write(const kakuro::Grade& grade);
Json write(const kakuro::Explanation& explanation, Size size);
Json write_steps(std::span<const kakuro::ToldStep> steps, Size size);
Json write(const kakuro::Hint& hint, Size size);

}  // namespace addend::json
