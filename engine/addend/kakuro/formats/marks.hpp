#pragma once

#include "addend/core/table.hpp"
#include "addend/kakuro/puzzle.hpp"

namespace addend::kakuro {

// How many copying slips a grid in unknown marks may have, and still be read.
inline constexpr int most_slips = 2;
// A black cell too many cuts two runs: two halves have no sum, and two may be too short for theirs.
inline constexpr int misfits_of_a_slip = 4;

// What files use for a cell with nothing in it: white in some, and black in others.
inline constexpr std::string_view fillers = "._0?oO-xX*";

// Runs without a sum, sums without a run or out of its range, and one more if the totals differ.
int count_misfits(const Puzzle& puzzle);

// Works out what each mark means, and which sum comes first, from where the sums stand.
Result<Puzzle> read_by_shape(const Table& table);

}  // namespace addend::kakuro
