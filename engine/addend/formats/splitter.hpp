#pragma once

#include "addend/formats/clipping_queue.hpp"
#include "addend/formats/grid_cutter.hpp"
#include "addend/formats/json_cutter.hpp"

namespace addend {

// Cuts a stream into the texts of single puzzles, holding no more than one of them at a time. It
// only hands each line to the format that it belongs to, so that threads can share the reading.
class Splitter {
 public:
  void feed(std::string_view bytes);
  void finish();

  std::optional<Clipping> take() { return ready_.take(); }
  // After an error clipping, the rest of the stream is ignored.
  [[nodiscard]] bool stopped() const { return stopped_; }

 private:
  enum class Next : std::uint8_t { puzzle, link, nothing };

  void add_line(std::string_view line, bool whole);
  void add_json(std::string_view line, bool whole);
  bool add_to_drawing(std::string_view line);
  void end_drawing();
  void add_text_line(const std::string& line);
  void add_block_line(const std::string& line);
  void add_links(std::string_view line, std::string_view link);
  void end_json();
  void end_text(Next next);
  void check_length(std::size_t bytes);
  void stop(ErrorCode code, std::string_view why);

  ClippingQueue ready_;
  bool stopped_ = false;
  std::string partial_line_;
  std::int64_t line_ = 1;

  JsonCutter json_;
  GridCutter grids_;
  std::optional<Clipping> drawing_;
  // A pzprv3 file or janko's text, which say themselves where they end.
  std::optional<Clipping> block_;
  int block_lines_ = 0;
  int pzprv3_rows_ = 0;

  // No part of any puzzle: a page around janko's text, and what follows a pzprv3 file's grid.
  bool in_web_page_ = false;
  bool in_pzprv3_history_ = false;
  int trial_lines_left_ = 0;
};

}  // namespace addend
