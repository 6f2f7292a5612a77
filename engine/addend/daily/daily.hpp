#pragma once

#include "addend/core/calendar.hpp"
#include "addend/kakuro/generate/generator.hpp"
#include "addend/trails/generate/generator.hpp"

namespace addend::daily {

// They rise from Monday to the weekend.
Level kakuro_level(Date date);
Level trails_level(Date date);

// Dates up to this one come from a table, so that they never change. Later ones come from the
// generator, with the date alone as its random numbers; scripts/extend-dailies moves them into the
// table.
Date last_in_table();

Result<kakuro::Generated> kakuro(Date date);
Result<trails::Generated> trails(Date date);

// The date whose daily this is, if that is in the table. It takes microseconds.
std::optional<Date> date_in_table(const kakuro::Puzzle& puzzle);
std::optional<Date> date_in_table(const trails::Board& board);

// The same, for any date. Past the table each must be generated, so only the two weeks up to
// `today` are tried, and the date that a link has `claimed`.
std::optional<Date> date_of(const kakuro::Puzzle& puzzle, Date today, std::optional<Date> claimed);
std::optional<Date> date_of(const trails::Board& board, Date today, std::optional<Date> claimed);

}  // namespace addend::daily
