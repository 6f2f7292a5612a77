#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "addend/core/error.hpp"

namespace addend::cli {

enum class Exit : std::uint8_t { done = 0, not_made = 1, bad_input = 2 };

Exit exit_for(const Error& error);

// What some puzzles have to say.
struct Output {
  std::string out;
  std::string err;
  Exit exit = Exit::done;

  void raise(Exit at_least) { exit = exit < at_least ? at_least : exit; }
  void warn(std::string_view message);
};

// Writes all of it, even through Ctrl-C, so that no line is left cut. Ends the program if it
// cannot.
Exit print(const Output& output);

// Sets up signals; call it first.
void start_output();

bool colour_wanted();

}  // namespace addend::cli
