#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "addend/core/error.hpp"
#include "files.hpp"

namespace addend::cli {

enum class Exit : std::uint8_t { done = 0, not_made = 1, bad_input = 2 };

Exit exit_for(const Error& error);

// What some puzzles have to say.
struct Output {
  std::string out;
  std::string err;
  std::vector<File> files;  // Written before the text.
  Exit exit = Exit::done;
  // The rest of a batch's jobs, where that must be done one at a time and in the batch's order.
  std::vector<std::function<void(Output&)>> in_turn;

  void raise(Exit at_least) { exit = exit < at_least ? at_least : exit; }
  void warn(std::string_view message);
};

// Writes all of it, even through Ctrl-C, so that no line or file is left cut. Ends the program if
// it cannot.
Exit deliver(const Output& output);

[[noreturn]] void end_with(const char* message);

// From now on, standard output gets the files and nothing else. All text goes to standard error.
void send_files_to_standard_output();

// Sets up signals; call it first.
void start_output();

bool colour_wanted();

}  // namespace addend::cli
