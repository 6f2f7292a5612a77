#pragma once

#include "addend/play/statistics.hpp"

namespace addend::play {

// A summary is a short row of numbers and not JSON, because a page reads thousands of them. Each is
// made from a save, so none holds anything that could be lost.
std::string write_summary(const Summary& summary);

// One a line. A line that cannot be read stands for a game that was never played.
std::vector<Summary> read_summaries(std::string_view text);

}  // namespace addend::play
