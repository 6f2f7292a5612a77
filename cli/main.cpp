#include <malloc.h>

#include <exception>
#include <new>

#include "arguments.hpp"

int main(int argc, char** argv) {
  using namespace addend::cli;
  start_output();
  // Or the heap shrinks and grows again for each large puzzle, which costs a fifth of the time.
  mallopt(M_TOP_PAD, 4 << 20);
  std::set_new_handler([] { end_with("there is not enough memory."); });
  try {
    return static_cast<int>(run_command_line(argc, argv));
  } catch (const std::exception& error) {
    end_with(error.what());
  }
}
