#pragma once

#include "addend/json/parsed.hpp"
#include "addend/json/writing.hpp"
#include "addend/trails/generate/generator.hpp"
#include "addend/trails/reason/hint.hpp"
#include "addend/trails/solve/solver.hpp"

namespace addend::json {

// `defaults` are for a board that states no rules.
Result<trails::Attempt> read_trails(const Parsed& object, trails::Rules defaults);

Result<std::vector<trails::Line>> read_lines(const Parsed& lists, Size size);

Json write_lines(Size size, std::span<const trails::Line> lines);
Json write(const trails::Attempt& attempt);
Json write(const trails::Solution& solution, Size size, bool with_count);
Json write(const trails::Generated& generated, const Origin& origin);
Json write(const trails::Grade& grade);
Json write(const trails::Explanation& explanation, Size size);
Json write(const Diagnosis<int>& diagnosis, Size size);
Json write_steps(std::span<const trails::ToldStep> steps, Size size);
Json write(const trails::Hint& hint, Size size);

}  // namespace addend::json
