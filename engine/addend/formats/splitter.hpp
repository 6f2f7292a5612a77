#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "addend/core/error.hpp"

namespace addend {

// The text of one puzzle, or why the input cannot be cut into puzzles from there on.
struct Clipping {
  enum class Form : std::uint8_t { grid, json, link, pzprv3, janko };

  std::string text;
  std::int64_t line = 1;
  Form form = Form::grid;
  std::optional<Error> error;
};

// Cuts a stream into the texts of single puzzles, holding no more than one of them at a time. It
// looks as little as it can, so that the reading proper can be shared among threads.
class Splitter {
 public:
  void feed(std::string_view bytes);
  void finish();

  std::optional<Clipping> take();
  // After an error clipping, the rest of the stream is ignored.
  [[nodiscard]] bool stopped() const { return stopped_; }

 private:
  void add_line(std::string_view line, bool whole);
  std::string_view add_json(std::string_view text);
  void add_text_line(std::string_view line);
  void add_grid_line(const std::string& line);
  void add_block_line(const std::string& line);
  void begin_clipping(Clipping::Form form);
  [[nodiscard]] bool in_block() const { return clipping_.form >= Clipping::Form::pzprv3; }
  void end_clipping(std::size_t length);
  void stop(ErrorCode code, std::string_view why);

  std::deque<Clipping> ready_;
  bool stopped_ = false;
  bool any_ = false;
  std::string partial_line_;
  std::int64_t line_ = 1;
  Clipping clipping_;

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
    int stated_rows = 0;
    std::size_t end_of_rows = 0;
    std::int64_t last_row_line = 0;
    bool packed = false;  // So a row of plain numbers is its own, and not a Trails board's.
  } text_;
  bool one_row_ahead_ = false;

  // What is no part of any puzzle.
  bool in_web_page_ = false;
  bool after_pzprv3_ = false;
  int tail_depth_ = 0;
};

}  // namespace addend
