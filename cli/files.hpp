#pragma once

// The command's output files, and all that keeps it from harming another.

#include <cstdint>
#include <set>
#include <span>
#include <string>

#include "addend/core/error.hpp"

namespace addend::cli {

struct File {
  std::string path;
  std::string bytes;
};

// "-", or another name for it such as /dev/stdout.
bool is_standard_output(const std::string& path);

// For a message.
std::string shown_name(const std::string& output);

// All of a file of up to 1 MB. "-" is standard input.
Result<std::string> read_small_file(const std::string& path);

// The files that a command reads. "-" is standard input.
class ReadFiles {
 public:
  explicit ReadFiles(std::span<const std::string> paths);

  // Why `path` must not be written: it is one of them, or is read-only.
  [[nodiscard]] Result<void> check_output(const std::string& path) const;

 private:
  std::set<std::pair<std::uint64_t, std::uint64_t>> identities_;
};

// Why `path` is no place for a PDF: its ending, or what it holds now, is of another format.
Result<void> check_suits_pdf(const std::string& path);

// Fails for standard output if that is a terminal, which would obey some of the bytes.
Result<void> check_takes_bytes(const std::string& path);

// Under another name until it is whole, so that a failure leaves any older file as it was.
Result<void> write_file(const File& file);

}  // namespace addend::cli
