#include "support/notation.hpp"

#include <fmt/format.h>

#include <vector>

#include "addend/core/text.hpp"

namespace addend::test {
namespace {

using Texts = std::vector<std::string>;

std::string within(std::string_view brackets, const std::string& text) {
  return brackets.empty() ? text : brackets[0] + text + brackets[1];
}

std::string random_letter(Random& random) {
  const char first = random.percent(50) ? 'a' : 'A';
  return {static_cast<char>(first + random.below(26))};
}

std::string random_mark(Random& random) {
  if (random.percent(35)) return random_letter(random);
  if (random.percent(25))
    return random.pick(Texts{"0", "-1", "-2", "XX", "__", "##", "□", "●", "00"});
  return {random.pick(std::string_view("!#$%&*+-./:<=>?@^_~"))};
}

std::string random_size_lines(Size size, Random& random) {
  const auto pattern =
      random.pick(Texts{"{0} {1}", "{1},{0}", "{0}x{1}", "{0}\n{1}", "w={1}\nh={0}",
                        "rows {0}\ncols {1}", "size: {0} x {1}", "{0}\t{1}"});
  return fmt::format(fmt::runtime(pattern), size.rows, size.cols);
}

}  // namespace

std::string random_title(Random& random) {
  const auto pattern =
      random.pick(Texts{"{}", "K{}", "Ex {}", "#{}", "No. {}", "2027-03-14", "14/3/2027", "Kakuro",
                        "Puzzle {} (hard)", "# from the Sunday paper, page {}", "// {} of 999",
                        "Level {}, set B", "Rätsel {}", "第{}問", "--- {} ---"});
  return fmt::format(fmt::runtime(pattern), random.between(1, random.percent(50) ? 9 : 999));
}

Notation::Notation(Random& random)
    : separator_(random.pick(Texts{" ", " ", "\t", ",", ", ", ";", "|", " | "})),
      black_(random_mark(random)),
      across_first_(random.percent(40)),
      tag_first_(random.percent(60)),
      sum_brackets_(random.pick(Texts{"", "", "", "()", "[]", "{}", "<>"})),
      cell_brackets_(random.pick(Texts{"", "", "", "", "\"\"", "''", "[]", "()"})),
      row_brackets_(random.pick(Texts{"", "", "", "[]", "()", "{}"})),
      least_width_(random.percent(30) ? 7 : 0) {
  const bool may_be_empty = separator_ != " " || !cell_brackets_.empty();
  do {
    white_ = may_be_empty && random.percent(20) ? "" : random_mark(random);
  } while (!white_.empty() && (lowered(white_).contains(lowered(black_)) ||
                               black_.contains(white_) || white_[0] == '#'));
  do {
    between_ = random.pick(
        Texts{"\\", "\\", "/", ":", "|", ",", "-", " ", "_", ";", "\\\\", "*", "&", "+", "x"});
  } while (separator_.contains(between_) && sum_brackets_ != "()" && sum_brackets_ != "[]");
  no_sum_ = random.pick(Texts{"", "", "0", "-", "_", "X", black_});
  if (between_ == " " && no_sum_.empty()) no_sum_ = "0";
  while (down_tag_ == across_tag_ && (!down_tag_.empty() || random.percent(20))) {
    down_tag_ = random_letter(random);
    across_tag_ = random_letter(random);
  }
}

std::string Notation::spell(kakuro::Cell cell) const {
  if (cell.white) return cell.given != 0 ? std::to_string(cell.given) : white_;
  if (cell == kakuro::Cell{}) return black_;
  const auto half = [&](int sum, const std::string& tag) {
    if (sum == 0) return tag.empty() ? no_sum_ : "";
    return tag_first_ ? tag + std::to_string(sum) : std::to_string(sum) + tag;
  };
  const std::string down = half(cell.down, down_tag_);
  const std::string across = half(cell.across, across_tag_);
  const std::string between = down_tag_.empty() ? between_ : "";
  return within(sum_brackets_, across_first_ ? across + between + down : down + between + across);
}

std::string Notation::write(const kakuro::Puzzle& puzzle, Random& random) const {
  std::string text;
  if (random.percent(50)) text += random_title(random) + '\n';
  if (random.percent(40)) text += random_size_lines(puzzle.size, random) + '\n';
  if (random.percent(30)) text += '\n';
  for (int row = 0; row < puzzle.size.rows; ++row) {
    std::string line;
    for (int col = 0; col < puzzle.size.cols; ++col)
      line += fmt::format("{}{:<{}}", col > 0 ? separator_ : "",
                          within(cell_brackets_, spell(puzzle.at({row, col}))), least_width_);
    text += within(row_brackets_, line) +
            (row_brackets_.empty() || separator_[0] != ',' ? "\n" : ",\n");
  }
  return text;
}

}  // namespace addend::test
