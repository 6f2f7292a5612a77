#pragma once

#include <functional>
#include <nlohmann/json_fwd.hpp>
#include <string>
#include <string_view>
#include <vector>

#include "addend/core/random.hpp"
#include "addend/kakuro/attempt.hpp"
#include "addend/trails/board.hpp"

namespace addend::test {

// The one puzzle in `text`. Throws if there is not exactly one.
kakuro::Attempt attempt(std::string_view text);
trails::Attempt trails_attempt(std::string_view text);
inline kakuro::Puzzle puzzle(std::string_view text) { return attempt(text).puzzle; }
// The message, if `text` gives one refusal and nothing else.
std::string error_in(std::string_view text);

// Random digits with their sums, in a random pattern that may have one-cell runs and islands.
kakuro::Puzzle random_puzzle(Size size, int percent_white, Random& random);
// A small one, perhaps with givens and with a sum nudged or left out.
kakuro::Puzzle rough_puzzle(Random& random);

// A file in the folder that ADDEND_CORPUS names. Empty if it names none.
std::string corpus_file(const std::string& name);
// Calls `visit` with each line of such a file.
void for_each_in_corpus(const std::string& name,
                        const std::function<void(const nlohmann::json&)>& visit);
kakuro::Fill fill_of(const nlohmann::json& rows);

}  // namespace addend::test
