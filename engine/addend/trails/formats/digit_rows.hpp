#pragma once

#include <string>
#include <string_view>

#include "addend/core/table.hpp"
#include "addend/trails/board.hpp"

namespace addend::trails {

// 0 or "." is a hole.
Result<Board> read_digit_rows(const Table& table, Rules rules);

struct Heading {
  Rules rules;
  std::optional<Size> size;
};

// A line such as "Trails 5x5" or "target 15, min-length 4" that says nothing else. What it leaves
// out stays as in `rules`.
std::optional<Heading> read_heading(std::string_view line, Rules rules = {});

// "Trails 7x7 target 18 min-length 3".
std::string title_of(const Board& board, std::string_view between = " ");

std::string write_digit_rows(const Board& board, char separator = ' ');

}  // namespace addend::trails
