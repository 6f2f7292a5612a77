#pragma once

#include <cstdint>
#include <functional>
#include <vector>

#include "output.hpp"

namespace addend::cli {

// The work on one puzzle.
using Job = std::function<void(Output&)>;

// Gives up to `most` jobs, and none only at the end. One thread calls it at a time.
using JobSource = std::function<std::vector<Job>(std::size_t most)>;

// Runs jobs on `threads` threads (0 for all cores) and prints their output in order, as it comes.
// Memory does not grow with their number. `total` is for the progress line, and 0 if not known.
Exit run_batch(const JobSource& source, unsigned threads, std::uint64_t total);

}  // namespace addend::cli
