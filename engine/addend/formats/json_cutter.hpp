#pragma once

#include <vector>

#include "addend/core/text.hpp"
#include "addend/formats/clipping.hpp"

namespace addend {

// What may stand between the objects of a list.
inline constexpr std::string_view between_json = " \t\r[],";

// Whether an object starts here, as opposed to a row of cells in braces.
bool starts_json(std::string_view text);

// Whether an object with a name in quotes starts anywhere in `text`, as in JSON or Python.
bool has_named_field(std::string_view text);

// Finds where a JSON object ends, without parsing it.
class JsonCutter {
 public:
  // Takes from the front of `rest`, and gives the object if that completes it.
  std::optional<Clipping> add(std::string_view& rest, std::int64_t line);
  void end_line();

  // Whether `line` shows that the open object will never close.
  [[nodiscard]] bool is_broken_by(std::string_view line) const;
  // The broken object, and then each that it has swallowed, so that it costs only itself.
  std::vector<Clipping> give_up();

  [[nodiscard]] bool is_open() const { return depth_ > 0; }
  [[nodiscard]] std::size_t bytes() const { return clipping_.text.size(); }

 private:
  Clipping clipping_;
  int depth_ = 0;
  bool in_string_ = false;
  bool escaped_ = false;
};

}  // namespace addend
