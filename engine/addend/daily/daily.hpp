#pragma once

#include "addend/core/calendar.hpp"
#include "addend/kakuro/generate/generator.hpp"
#include "addend/trails/generate/generator.hpp"

namespace addend::daily {

// They rise from Monday to the weekend.
Level kakuro_level(Date date);
Level trails_level(Date date);

// Dates up to this one come from a table, so that they never change. Later ones come from the
// generator, with the date as the seed; scripts/extend-dailies moves them into the table.
Date last_in_table();

Result<kakuro::Generated> kakuro(Date date);
Result<trails::Generated> trails(Date date);

}  // namespace addend::daily
