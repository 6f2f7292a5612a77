#pragma once

#include <array>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "addend/games/picture.hpp"

namespace addend::print {

// In points.
struct Paper {
  std::string_view label;
  int width = 0;
  int height = 0;
};

inline constexpr std::array<Paper, 7> papers{{{"8.5x11", 612, 792},
                                              {"letter", 612, 792},
                                              {"a4", 595, 842},
                                              {"a5", 420, 595},
                                              {"6x9", 432, 648},
                                              {"7x10", 504, 720},
                                              {"8x10", 576, 720}}};

constexpr std::string_view name(const Paper& paper) { return paper.label; }

// The most that print-on-demand services bind.
inline constexpr int most_bound_pages = 828;

struct Parts {
  bool title_page = true;
  bool copyright = true;
  bool contents = true;
  bool rules = true;
  bool sections = true;  // Without them, the puzzles stay in the order in which they came.
  bool levels = true;
  bool page_numbers = true;
  bool answers = true;
  bool name_line = false;
};

inline constexpr std::pair<const char*, bool Parts::*> named_parts[] = {
    {"title_page", &Parts::title_page},     {"copyright", &Parts::copyright},
    {"contents", &Parts::contents},         {"rules", &Parts::rules},
    {"sections", &Parts::sections},         {"levels", &Parts::levels},
    {"page_numbers", &Parts::page_numbers}, {"answers", &Parts::answers},
    {"name_line", &Parts::name_line}};

inline constexpr int highest_first_number = 1'000'000'000;

struct BookOptions {
  Paper paper = papers[0];
  int per_page = 2;  // 1, 2, 4 or 6. A puzzle that would be too small gets more room.
  bool large_print = false;
  draw::Style style = draw::Style::grey;
  int first_number = 1;
  Parts parts;

  std::string title;  // By default the names of the games.
  std::string subtitle;
  std::string author;
  std::string copyright;  // By default the author's, if there is one.
  std::string isbn;
  std::string rules;  // In place of the built-in page.

  // The rows of a square code to print by a puzzle, with "#" for black; or why there is none.
  std::function<Result<std::vector<std::string>>(const AnyAttempt&)> code_for;
};

// Only the puzzles, under a title and a line for a name.
inline constexpr Parts worksheet_parts{.title_page = false,
                                       .copyright = false,
                                       .contents = false,
                                       .rules = false,
                                       .sections = false,
                                       .page_numbers = false,
                                       .answers = false,
                                       .name_line = true};

}  // namespace addend::print
