#pragma once

#include <deque>

#include "addend/formats/clipping.hpp"

namespace addend {

// The clippings of one file, in order. A file in another program's format falls into many pieces
// that are no puzzles, and those that start a file become one refusal.
class ClippingQueue {
 public:
  // From here on, the objects and the text between them may be parts of one foreign document.
  void begin_list() { in_list_ = true; }
  void add(Clipping clipping);
  void finish();

  std::optional<Clipping> take();
  [[nodiscard]] bool has_had_any() const { return is_past_start_ || refusal_; }
  [[nodiscard]] bool in_list() const { return in_list_; }

 private:
  [[nodiscard]] bool is_foreign(const Clipping& clipping) const;
  void end_refusal(std::string_view extent);

  std::deque<Clipping> ready_;
  std::optional<Clipping> refusal_;
  bool covers_more_ = false;
  bool is_past_start_ = false;
  bool in_list_ = false;
};

}  // namespace addend
