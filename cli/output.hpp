#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "addend/core/error.hpp"

namespace addend::cli {

enum class Exit : std::uint8_t { done = 0, not_made = 1, bad_input = 2 };

Exit exit_for(const Error& error);

struct File {
  std::string path;
  std::string bytes;
};

// What some puzzles have to say.
struct Output {
  std::string out;
  std::string err;
  std::vector<File> files;  // Written before the text.
  Exit exit = Exit::done;

  void raise(Exit at_least) { exit = exit < at_least ? at_least : exit; }
  void warn(std::string_view message);
};

// Writes all of it, even through Ctrl-C, so that no line or file is left cut. Ends the program if
// it cannot.
Exit deliver(const Output& output);

[[noreturn]] void end_with(const char* message);

// Sets up signals; call it first.
void start_output();

bool colour_wanted();

}  // namespace addend::cli
