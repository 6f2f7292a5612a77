#pragma once

#include <optional>
#include <string>
#include <vector>

#include "addend/formats/reader.hpp"

namespace addend::cli {

// One puzzle's text, and where it is from.
struct Source {
  Clipping clipping;
  std::string file;

  // An error's message starts with the file's name.
  [[nodiscard]] Entry read(trails::Rules defaults, GameChoice choice) const;
  // For a heading: the id, or else the file and line.
  [[nodiscard]] std::string title(const Entry& entry) const;
};

// The puzzles of some files and links in turn; "-" is standard input.
class Inputs {
 public:
  explicit Inputs(std::vector<std::string> names) : names_(std::move(names)) {}
  Inputs(const Inputs&) = delete;
  Inputs& operator=(const Inputs&) = delete;
  ~Inputs() { close(); }

  std::optional<Source> next();
  // The same, but only if that needs no waiting, so that a program can feed puzzles one by one.
  std::optional<Source> next_at_hand();

  // Waits for the second, if need be. Ask before taking any.
  bool has_just_one();

 private:
  std::optional<Source> read_more();
  Source failure(std::string_view why);
  void close();

  std::vector<std::string> names_;
  std::size_t opened_ = 0;
  std::string name_;
  int file_ = -1;
  bool any_ = false;
  Splitter splitter_;
  std::deque<Source> ahead_;
};

}  // namespace addend::cli
