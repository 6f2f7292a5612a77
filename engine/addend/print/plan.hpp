#pragma once

// What goes on which page.

#include <functional>

#include "addend/draw/font.hpp"
#include "addend/print/manuscript.hpp"
#include "addend/print/options.hpp"

namespace addend::print {

using draw::Anchor;
using draw::Box;
using draw::Drawing;
using draw::Type;

inline constexpr draw::Colour quiet = 0x555555;

struct Page {
  std::function<void(Drawing&, Box)> draw;  // Within that box. Empty for a blank page.
  std::string head;                         // Only a page that has one shows its number.
};

struct Plan {
  struct Chapter {
    std::string title;
    int page = 0;
  };

  BookOptions options;
  std::vector<Item> items;
  std::vector<std::vector<std::string>> codes;  // Of each item, or none.
  double inside_margin = 0;
  std::vector<Page> pages;
  std::vector<Chapter> chapters;
  std::vector<int> page_of_puzzle;
  std::vector<int> page_of_answer;

  // Running text and small print.
  [[nodiscard]] Type body() const {
    return {options.large_print ? 16 : options.paper.width < 500 ? 9.5 : 11};
  }
  [[nodiscard]] Type small() const { return {options.large_print ? 16.0 : 8.0, false, quiet}; }
  [[nodiscard]] Type heading() const { return {options.large_print ? 26.0 : 20.0, true}; }

  // Within the margins, and within those between the head and the foot.
  [[nodiscard]] Box margins(int page) const;
  [[nodiscard]] Box area(int page) const;
  [[nodiscard]] int next_page() const { return static_cast<int>(pages.size()); }
  void start_on_the_right() { pages.resize(pages.size() + (pages.size() % 2)); }
};

// Writes `text` in lines from the top of `box`, and takes those from it.
void write_lines(Drawing& drawing, Box& box, std::string_view text, Type type,
                 Anchor anchor = Anchor::start);
inline void skip(Box& box, double height) {
  box = {box.x, box.y + height, box.width, box.height - height};
}
inline constexpr double leading = 1.45;

// For the items from `first` up to `end`.
Result<void> add_puzzle_pages(Plan& plan, std::size_t first, std::size_t end,
                              const std::string& head, bool answers = false);
Result<void> add_answer_pages(Plan& plan);

void add_title_page(Plan& plan);
void add_copyright_page(Plan& plan);
void add_contents_page(Plan& plan);
void add_divider(Plan& plan, const std::string& title, const std::string& about);
void add_rules_pages(Plan& plan);

}  // namespace addend::print
