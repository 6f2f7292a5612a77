#pragma once

#include "addend/any_puzzle.hpp"
#include "addend/json/json.hpp"
#include "addend/json/parsed.hpp"

namespace addend::json {

// A puzzle of either game. `defaults` are for a Trails board that states no rules.
Result<AnyAttempt> read_any(const Parsed& object, trails::Rules defaults = {});
Entry read_entry(Passage passage, trails::Rules defaults);
Error foreign_json(std::int64_t line);

// `fields`, after the id if there is one.
Json with_id(const Entry::Id& id, Json fields);

}  // namespace addend::json
