#pragma once

#include <string_view>
#include <vector>

#include "addend/formats/entry.hpp"
#include "addend/formats/splitter.hpp"

namespace addend {

// Tells the format from the content. An error's message starts with the line that it is about.
// `defaults` are for a Trails board that states no rules.
Entry read_clipping(const Clipping& clipping, trails::Rules defaults = {}, GameChoice choice = {});

// Every puzzle in `text`.
std::vector<Entry> read_puzzles(std::string_view text, trails::Rules defaults = {},
                                GameChoice choice = {});

}  // namespace addend
