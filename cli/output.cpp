#include "output.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include <atomic>
#include <cerrno>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <cstring>

namespace addend::cli {
namespace {

constexpr int writing = 1;
constexpr int interrupted = 2;
std::atomic<int> output_state{0};

void end_interrupted() {
  std::signal(SIGINT, SIG_DFL);
  std::raise(SIGINT);
}

// A second Ctrl-C does not wait, in case the reader has stopped reading.
void on_interrupt(int /*signal*/) {
  if (output_state.fetch_or(interrupted) != writing) end_interrupted();
}

}  // namespace

Exit exit_for(const Error& error) {
  const bool users_fault = error.code == ErrorCode::unreadable ||
                           error.code == ErrorCode::too_large ||
                           error.code == ErrorCode::bad_option;
  return users_fault ? Exit::bad_input : Exit::not_made;
}

void Output::warn(std::string_view message) { err += fmt::format("addend: {}\n", message); }

void start_output() {
  if (std::signal(SIGINT, on_interrupt) == SIG_IGN) std::signal(SIGINT, SIG_IGN);
}

Exit print(const Output& output) {
  if (output_state.fetch_or(writing) != 0) end_interrupted();
  std::fwrite(output.out.data(), 1, output.out.size(), stdout);
  if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0) {
    if (errno != EPIPE)
      fmt::print(stderr, "addend: cannot write the output: {}\n", std::strerror(errno));
    std::_Exit(static_cast<int>(Exit::not_made));
  }
  std::fwrite(output.err.data(), 1, output.err.size(), stderr);
  if (output_state.fetch_and(~writing) != writing) end_interrupted();
  return output.exit;
}

bool colour_wanted() {
  static const bool wanted = [] {
    const char* refused = std::getenv("NO_COLOR");
    return isatty(STDOUT_FILENO) != 0 && (refused == nullptr || *refused == '\0');
  }();
  return wanted;
}

}  // namespace addend::cli
