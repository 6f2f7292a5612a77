// The pages of puzzles and of answers. Each takes as many as are wanted and stay large enough.

#include <fmt/format.h>

#include <algorithm>

#include "addend/core/words.hpp"
#include "addend/print/plan.hpp"

namespace addend::print {
namespace {

constexpr double gap = 14;
// Of one square of a code: a third of a millimetre, which phones still read.
constexpr double code_dot = 1;
constexpr double code_quiet = 5;

// How one kind of page shows its items.
class Layout {
 public:
  Layout(const Plan& plan, bool answers) : plan_(plan), answers_(answers) {}

  // From the most to a page to the fewest.
  [[nodiscard]] std::vector<Size> choices() const {
    std::vector<Size> all{{4, 3}, {3, 3}, {3, 2}, {2, 2}, {2, 1}, {1, 1}};
    std::erase_if(all,
                  [&](Size slots) { return !answers_ && slots.cells() > plan_.options.per_page; });
    return all;
  }

  [[nodiscard]] bool fits(std::size_t item, Size slots) const {
    const Box slot = slot_in(plan_.area(0), slots, 0);
    const double least_type = plan_.options.large_print ? 16 : 7.2;
    const double type = answers_ ? draw::digit_type : facts(plan_.items[item].game()).smallest_type;
    const double least_side = std::max(least_type / type, answers_ ? 0 : 19.0);
    return frame_in(slot, item).side >= least_side && caption_width(item) <= slot.width;
  }

  void draw_page(Drawing& drawing, Box area, std::size_t first, std::size_t end, Size slots) const {
    for (std::size_t item = first; item < end; ++item) {
      const Box slot = slot_in(area, slots, static_cast<int>(item - first));
      const draw::Frame frame = frame_in(slot, item);
      const AnyAttempt& answered = plan_.items[item].answered;
      add_puzzle(drawing, frame, answers_ ? answered : without_answer(answered),
                 {.style = plan_.options.style, .sums = !answers_});
      add_caption(drawing, frame.whole(), item);
      if (code_side(item) > 0)
        add_code(drawing, code_corner(slot, frame.whole(), item), plan_.codes[item]);
    }
  }

 private:
  static Box slot_in(Box area, Size slots, int place) {
    const double width = (area.width + gap) / slots.cols;
    const double height = (area.height + gap) / slots.rows;
    return {area.x + (slots.spot(place).col * width), area.y + (slots.spot(place).row * height),
            width - gap, height - gap};
  }

  [[nodiscard]] Type number_type() const {
    return {answers_ ? plan_.small().size + 1 : plan_.body().size + 3, true};
  }

  [[nodiscard]] std::string number(std::size_t item) const {
    return std::to_string(plan_.options.first_number + item);
  }

  // With `page` for the page that it refers to.
  [[nodiscard]] std::string remark(std::size_t item, int page) const {
    const Parts& parts = plan_.options.parts;
    if (answers_) return parts.page_numbers ? fmt::format("page {}", page + 1) : "";
    const Item& shown = plan_.items[item];
    const std::string level = parts.levels ? capitalised(std::string(name(shown.level))) : "";
    const std::string own =
        std::visit([](const auto& one) { return caption_of(puzzle_of(one)); }, shown.answered);
    return level + (level.empty() || own.empty() ? "" : " · ") + own;
  }

  [[nodiscard]] double caption_width(std::size_t item) const {
    return draw::width_of(number(item) + ' ', number_type()) +
           draw::width_of(remark(item, answers_ ? plan_.page_of_puzzle[item] : 0), plan_.small());
  }

  void add_caption(Drawing& drawing, Box grid, std::size_t item) const {
    const double half = std::max(grid.width, caption_width(item)) / 2;
    const double baseline = grid.y - (number_type().size * 0.4);
    std::string text = remark(item, plan_.page_of_puzzle[item]);
    if (const Parts& parts = plan_.options.parts;
        !answers_ && parts.answers && parts.page_numbers) {
      const std::string more = fmt::format("{}Answer on page {}", text.empty() ? "" : " · ",
                                           plan_.page_of_answer[item] + 1);
      if (caption_width(item) + draw::width_of(more, plan_.small()) <= grid.width) text += more;
    }
    drawing.write(number(item), {grid.middle() - half, baseline}, number_type());
    drawing.write(text, {grid.middle() + half, baseline}, plan_.small(), Anchor::end);
  }

  // With the clear space that a code needs towards the grid.
  [[nodiscard]] double code_side(std::size_t item) const {
    return answers_ || plan_.codes.empty()
               ? 0
               : (code_dot * static_cast<double>(plan_.codes[item].size())) + code_quiet;
  }

  // A code goes beside the grid or below it, whichever leaves the larger cells.
  [[nodiscard]] draw::Frame frame_in(Box slot, std::size_t item) const {
    const Size size = size_of(plan_.items[item].answered);
    skip(slot, number_type().size * 1.3);
    const double code = code_side(item);
    const double most = answers_ ? std::max(28.0, 2 * plan_.small().size) : 56;
    const double beside =
        std::min({(slot.width - (2 * code)) / size.cols, slot.height / size.rows, most});
    const double below = std::min({slot.width / size.cols, (slot.height - code) / size.rows, most});
    const double side = code > std::min(slot.width, slot.height) ? 0 : std::max(beside, below);
    const double spare = slot.height - (size.rows * side) - (below > beside ? code : 0);
    return {{slot.middle() - (size.cols * side / 2), slot.y + (answers_ ? 0 : spare * 0.3)},
            side,
            size};
  }

  [[nodiscard]] draw::Point code_corner(Box slot, Box grid, std::size_t item) const {
    const double side = code_side(item) - code_quiet;
    if (grid.right() + code_side(item) <= slot.right() + 0.01)
      return {grid.right() + code_quiet, std::max(slot.y, grid.bottom() - side)};
    return {std::max(slot.x, grid.right() - side), grid.bottom() + code_quiet};
  }

  static void add_code(Drawing& drawing, draw::Point corner, const std::vector<std::string>& rows) {
    draw::Patches dots;
    for (const std::string& row : rows) {
      for (auto start = row.find('#'); start != std::string::npos;) {
        const auto end = std::min(row.find_first_not_of('#', start), row.size());
        dots.boxes.push_back({corner.x + (code_dot * static_cast<double>(start)), corner.y,
                              code_dot * static_cast<double>(end - start), code_dot});
        start = row.find('#', end);
      }
      corner.y += code_dot;
    }
    drawing.shapes.emplace_back(std::move(dots));
  }

  const Plan& plan_;
  bool answers_;
};

}  // namespace

Result<void> add_puzzle_pages(Plan& plan, std::size_t first, std::size_t end,
                              const std::string& head, bool answers) {
  const Layout layout(plan, answers);
  const std::vector<Size> choices = layout.choices();
  while (first < end) {
    const auto last_for = [&](Size slots) { return std::min(end, first + slots.cells()); };
    const auto slots = std::ranges::find_if(choices, [&](Size choice) {
      for (std::size_t item = first; item < last_for(choice); ++item)
        if (!layout.fits(item, choice)) return false;
      return true;
    });
    if (slots == choices.end()) {
      const Size size = size_of(plan.items[first].answered);
      return fail(
          ErrorCode::not_offered,
          fmt::format("{}: At {}x{}, this puzzle does not fit a page of {}{} with cells large "
                      "enough to write in.",
                      plan.items[first].name, size.rows, size.cols, name(plan.options.paper),
                      plan.options.large_print ? " in large print" : ""));
    }
    const std::size_t last = last_for(*slots);
    auto& page_of = answers ? plan.page_of_answer : plan.page_of_puzzle;
    std::fill(page_of.begin() + first, page_of.begin() + last, plan.next_page());
    // A worksheet with fewer puzzles than it has room for gives them the whole page.
    Size used = *slots;
    for (const Size fewer : choices)
      if (!answers && plan.items.size() <= 1U * fewer.cells() && fewer.cells() < used.cells())
        used = fewer;
    plan.pages.push_back(
        {[=](Drawing& drawing, Box area) { layout.draw_page(drawing, area, first, last, used); },
         head});
    first = last;
  }
  return {};
}

Result<void> add_answer_pages(Plan& plan) {
  if (plan.options.parts.sections)
    add_divider(plan, "Answers", "");
  else
    plan.chapters.push_back({"Answers", plan.next_page()});
  return add_puzzle_pages(plan, 0, plan.items.size(), "Answers", true);
}

}  // namespace addend::print
