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
// The other bits hold a signal that is waiting for the writing to end.
std::atomic<int> output_state{0};
bool files_go_to_standard_output = false;

void end_by_signal(int state) {
  std::signal(state >> 1, SIG_DFL);
  std::raise(state >> 1);
}

// A second signal does not wait, in case the reader has stopped reading.
void on_signal(int signal) {
  int expected = writing;
  if (!output_state.compare_exchange_strong(expected, writing | (signal << 1)))
    end_by_signal(signal << 1);
}

bool write_bytes(std::FILE* stream, std::string_view bytes) {
  return std::fwrite(bytes.data(), 1, bytes.size(), stream) == bytes.size() &&
         std::fflush(stream) == 0;
}

void write_standard_output(std::string_view bytes) {
  if (write_bytes(stdout, bytes)) return;
  // A reader such as `head` has all that it wants, and expects a quiet end.
  if (errno == EPIPE) end_by_signal(SIGPIPE << 1);
  end_with(fmt::format("cannot write the output: {}", std::strerror(errno)).c_str());
}

}  // namespace

Exit exit_for(const Error& error) {
  const bool users_fault = error.code == ErrorCode::unreadable ||
                           error.code == ErrorCode::too_large ||
                           error.code == ErrorCode::bad_option;
  return users_fault ? Exit::bad_input : Exit::not_made;
}

void Output::warn(std::string_view message) { err += fmt::format("addend: {}\n", message); }

void end_with(const char* message) {
  std::fprintf(stderr, "addend: %s\n", message);
  std::_Exit(static_cast<int>(Exit::not_made));
}

void send_files_to_standard_output() { files_go_to_standard_output = true; }

void start_output() {
  for (const int signal : {SIGINT, SIGTERM, SIGHUP})
    if (std::signal(signal, on_signal) == SIG_IGN) std::signal(signal, SIG_IGN);
  // So that a limit on a file's size ends in a message, and leaves no part of the file.
  std::signal(SIGXFSZ, SIG_IGN);
}

Exit deliver(const Output& output) {
  output_state = writing;
  for (const File& file : output.files) {
    if (files_go_to_standard_output)
      write_standard_output(file.bytes);
    else if (const auto written = write_file(file); !written)
      end_with(written.error().message.c_str());
  }
  if (files_go_to_standard_output)
    write_bytes(stderr, output.out);
  else
    write_standard_output(output.out);
  write_bytes(stderr, output.err);
  if (const int state = output_state.exchange(0); state != writing) end_by_signal(state);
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
