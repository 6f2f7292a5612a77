#pragma once

// Converting, drawing and typesetting. To each reply a front adds where the bytes are.

#include "addend/draw/font.hpp"
#include "addend/formats.hpp"
#include "addend/pages.hpp"

namespace addend::operations {

// The puzzle as it was read, which must have succeeded.
json::Json reply(const Entry& entry);
json::Json reply(const Written& written);

struct Render {
  static constexpr int least_cell = 2;
  static constexpr int most_cell = 100;

  draw::Look look;
  std::string title;
  int cell = 10;  // Its side, in millimetres.
  bool answer = false;
  Work budget = default_budget;

  // Why no puzzle could be drawn so.
  [[nodiscard]] Result<void> check() const { return draw::check_printable(title, "title", 4); }
  Result<draw::Drawing> operator()(const AnyAttempt& attempt) const;
};

json::Json reply(const draw::Drawing& drawing);

struct BookOrder {
  print::BookOptions options;
  bool worksheet = false;
  // Asked for or left out by name, whatever `worksheet` says.
  std::vector<std::pair<bool print::Parts::*, bool>> parts;

  // With the parts settled. Fails if no book could be made so.
  [[nodiscard]] Result<print::BookOptions> settled() const;
};

// Of puzzles that `print::prove` has passed.
Result<print::Book> typeset_in_order(std::vector<print::Item> items, print::BookOptions options);
json::Json reply(const print::Book& book);

}  // namespace addend::operations
