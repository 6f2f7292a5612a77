#pragma once

#include "addend/core/calendar.hpp"
#include "addend/games/games.hpp"

namespace addend::daily {

// Dates up to this one come from a table, with their levels, so that neither a new generator nor a
// new technique changes them. Later ones come from the generator, with the date alone as its random
// numbers; `make dailies` moves them into the table.
Date last_in_table();

// It rises from Monday to the weekend.
Level level_on(Game game, Date date);
Result<AnyGenerated> puzzle_on(Game game, Date date);

// The date whose daily this is, if that is in the table. It takes microseconds.
std::optional<Date> date_in_table(const AnyAttempt& attempt);

// The same, for any date. Past the table each must be generated, so only the two weeks up to
// `today` are tried, and the date that a link has `claimed`.
std::optional<Date> date_of(const AnyAttempt& attempt, Date today, std::optional<Date> claimed);

}  // namespace addend::daily
