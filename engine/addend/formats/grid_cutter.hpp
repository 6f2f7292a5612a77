#pragma once

#include <set>
#include <vector>

#include "addend/formats/clipping.hpp"
#include "addend/formats/line.hpp"

namespace addend {

// Takes each typed line for a row or a title. A grid ends at a title or an unusually wide gap, if a
// row follows that could start another.
class GridCutter {
 public:
  // Gives the grid before, once `line` shows that it has ended.
  std::optional<Clipping> add(TypedLine line);
  // All that is left. It has no text if there were only titles; a lone "287" is one unless the
  // file has nothing else.
  Clipping finish(bool is_whole_file);

  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  [[nodiscard]] bool has_grid() const { return rows_.size() > 1 && has_sure_row_; }

 private:
  [[nodiscard]] bool is_rule(const TypedLine& line) const;
  [[nodiscard]] bool is_short_of_a_square() const;
  [[nodiscard]] bool starts_grid(const TypedLine& line) const;
  [[nodiscard]] bool rows_were_titles(const TypedLine& next) const;
  [[nodiscard]] bool continues_grid(const TypedLine& line) const;
  [[nodiscard]] bool is_parted() const {
    return !below_.empty() || (rows_.size() > 1 && gap_ > row_gap_);
  }
  void take_rows_for_titles();
  Clipping cut();

  std::vector<TypedLine> above_;
  std::vector<TypedLine> rows_;
  std::vector<TypedLine> below_;
  std::set<std::string> leads_;  // The forms that rows start with.
  int gap_ = 0;                  // Blank lines and rules since the last row,
  int row_gap_ = 0;              // and between the rows so far.
  bool has_sure_row_ = false;
  bool is_whole_ = false;  // As its heading says that it has one row.
  bool alone_ = true;
  std::size_t bytes_ = 0;
};

}  // namespace addend
