#include "show/progress.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <utility>

namespace addend::cli {

Progress::Progress(std::uint64_t total) : total_(total), enabled_(isatty(STDERR_FILENO) != 0) {}

void Progress::show(std::uint64_t done) {
  const double seconds = std::chrono::duration<double>(Clock::now() - start_).count();
  if (!enabled_ || seconds < 0.5) return;
  fmt::print(stderr, "\r{}{} done in {:.1f} s\x1b[K", done,
             total_ > 0 ? fmt::format(" of {}", total_) : "", seconds);
  shown_ = true;
}

void Progress::hide() {
  if (std::exchange(shown_, false)) fmt::print(stderr, "\r\x1b[K");
}

void Progress::hide_for(const Output& output) {
  if (shown_ && (!output.err.empty() || isatty(STDOUT_FILENO) != 0)) hide();
}

}  // namespace addend::cli
