#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "addend/core/error.hpp"

namespace addend {

// The text of one puzzle, or why the input cannot be cut into puzzles from there on.
struct Record {
  std::string text;
  std::int64_t line = 1;
  std::optional<Error> error;
};

// Cuts a stream into the texts of single puzzles, holding no more than one of them at a time. It
// looks as little as it can, so that the reading proper can be shared among threads.
class Splitter {
 public:
  void feed(std::string_view bytes);
  void finish();

  std::optional<Record> take();
  // After an error record, the rest of the stream is ignored.
  [[nodiscard]] bool stopped() const { return stopped_; }

 private:
  void add_line(std::string_view line, bool whole);
  std::string_view add_json(std::string_view text);
  void add_text_line(std::string_view line);
  void end_record(std::size_t length);
  void stop(ErrorCode code, std::string_view why);

  std::deque<Record> ready_;
  bool stopped_ = false;
  bool any_ = false;
  std::string partial_line_;
  std::int64_t line_ = 1;
  Record record_;

  struct JsonState {
    int depth = 0;
    bool in_string = false;
    bool escaped = false;
  } json_;

  // Blank lines part puzzles, unless the rows of one are spaced as widely.
  struct TextState {
    int rows = 0;
    int gap = 0;
    int row_gap = 0;
    std::size_t end_of_rows = 0;
    std::int64_t last_row_line = 0;
  } text_;
};

}  // namespace addend
