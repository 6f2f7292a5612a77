#pragma once

#include "addend/json/parsed.hpp"
#include "addend/json/writing.hpp"
#include "addend/kakuro/attempt.hpp"
#include "addend/kakuro/generate/generator.hpp"
#include "addend/kakuro/solve/solver.hpp"

namespace addend::json {

std::optional<kakuro::Cell> read_kakuro_cell(const Parsed& value);
Result<kakuro::Attempt> read_kakuro(const Parsed& object);

Json write(kakuro::Digits digits);
Json write(const kakuro::Puzzle& puzzle);
Json write(const kakuro::Attempt& attempt);
Json write(const kakuro::Solution& solution, Size size, bool with_count);
Json write(const kakuro::Generated& generated, const Origin& origin);
Json write(const Diagnosis<kakuro::Cell>& diagnosis, Size size);
Json write_combinations(int length, int sum, std::span<const kakuro::Digits> sets);

}  // namespace addend::json
