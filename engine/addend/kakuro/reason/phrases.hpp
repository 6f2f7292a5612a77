#pragma once

// The pieces that the techniques' sentences share.

#include <span>
#include <string>

#include "addend/core/words.hpp"
#include "addend/kakuro/reason/step.hpp"

namespace addend::kakuro {

// "7, 8 and 9"; "7, 8 or 9".
std::string all_of(Digits digits);
std::string one_of(Digits digits);
// "a 7", "an 8".
std::string with_article(Digit digit);
// "1+9, 2+8 or 3+7".
std::string one_of(const Sets& sets);

// "r2c5".
std::string cell_name(const Position& position, CellIndex cell);
std::string cell_names(const Position& position, std::span<const CellIndex> cells,
                       std::string_view last_word = "and");

// "24 across", or "the across run at r2c5" if it has no sum.
std::string run_name(const Position& position, RunIndex index);
// "24 across in three cells", or "the rest of 24 across (15 in two cells)".
std::string task_name(const Position& position, RunIndex run);

// "r2c5 cannot be 1 or 2 (leaving 3 or 4)", for each cell that the step crosses out marks in.
std::string what_goes(const Step& step, const Position& position);

}  // namespace addend::kakuro
