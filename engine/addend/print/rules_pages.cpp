// The rules of each game in the book, with an example that the engine makes and works through; or
// else the user's own text.

#include <fmt/format.h>

#include <algorithm>

#include "addend/print/plan.hpp"

namespace addend::print {
namespace {

constexpr std::size_t steps_shown = 3;

// Puts things one under another, on as many pages as they take.
class Flow {
 public:
  Flow(Plan& plan, const std::string& title) : plan_(plan) {
    plan.chapters.push_back({title, plan.next_page()});
    add_text(title, plan.heading());
  }

  void add_text(std::string_view text, Type type) {
    for (const std::string& line : draw::wrap(text, type, plan_.area(0).width))
      add(type.size * leading,
          [=](Drawing& drawing, Box box) { write_lines(drawing, box, line, type); });
    used_ += type.size * 0.7;
  }

  void add(double height, const std::function<void(Drawing&, Box)>& draw) {
    if (used_ == 0 || used_ + height > plan_.area(0).height) {
      plan_.pages.push_back({[](Drawing& /*drawing*/, Box /*box*/) {}, "How to play"});
      used_ = 0;
    }
    plan_.pages.back().draw = [draw, above = std::move(plan_.pages.back().draw), top = used_](
                                  Drawing& drawing, Box box) {
      above(drawing, box);
      skip(box, top);
      draw(drawing, box);
    };
    used_ += height;
  }

 private:
  Plan& plan_;
  double used_ = 0;
};

// With the numbers of its rows and columns, which the steps refer to.
void add_example(Drawing& drawing, const Plan& plan, const draw::Frame& frame,
                 const AnyAttempt& attempt) {
  add_puzzle(drawing, frame, attempt, {.style = plan.options.style});
  const Type type = plan.small();
  for (int line = 0; line < frame.size.rows; ++line) {
    const draw::Point left = frame.in(frame.size.index({line, 0}), 0, 0.5);
    drawing.write(fmt::format("r{}", line + 1), {left.x - 3, left.y + (type.size * 0.36)}, type,
                  Anchor::end);
    drawing.write(fmt::format("c{}", line + 1), {frame.in(line, 0.5, 0).x, frame.corner.y - 4},
                  type, Anchor::middle);
  }
}

template <class Back>
void add_rules(Plan& plan, Back /*back_end*/) {
  const auto made =
      generate(typename Back::Options{.size = {5, 5}, .level = Level::easy, .seed = "example"});
  const auto& [puzzle, answer, grade] = made.value();
  const AnyAttempt answered = typename Back::Attempt{puzzle, answer};
  Flow flow(plan, fmt::format("How to play {}", Back::facts.title));
  flow.add_text(Back::facts.rules, plan.body());

  const double label = 2 * plan.small().size;
  const double least = plan.small().size / draw::sum_type;
  const double side = std::clamp(((plan.area(0).width / 2) - label - 6) / puzzle.size.cols, least,
                                 std::max(least, 36.0));
  const double width = label + (side * puzzle.size.cols);
  const bool side_by_side = 2 * width <= plan.area(0).width;
  for (const bool solved : {false, true})
    flow.add(solved && side_by_side ? 8 : width + 8, [=, &plan](Drawing& drawing, Box box) {
      const double across =
          !side_by_side ? (box.width - width) / 2 : (box.width / 2) - (solved ? 0 : width + 2);
      const double top = box.y + label - 4 - (solved && side_by_side ? width + 8 : 0);
      add_example(drawing, plan, {{box.x + across + label, top}, side, size_of(answered)},
                  solved ? answered : without_answer(answered));
    });

  flow.add_text("The first steps", {plan.body().size, true});
  const auto steps = explain(puzzle).value().steps;
  for (std::size_t index = 0; index < std::min(steps_shown, steps.size()); ++index)
    flow.add_text(fmt::format("• {}{}", steps[index].text, outcome_of(steps[index], puzzle.size)),
                  plan.body());
  const auto [heading, tips] = Back::tips();
  if (tips.empty()) return;
  flow.add_text(heading, {plan.body().size, true});
  flow.add_text(tips, plan.body());
}

}  // namespace

void add_rules_pages(Plan& plan) {
  if (!plan.options.rules.empty())
    return Flow(plan, "How to play").add_text(trimmed(plan.options.rules, " \t\r\n"), plan.body());
  for (const Game game : games)
    if (std::ranges::contains(plan.items, game, &Item::game))
      ask(game, [&](auto back_end) { add_rules(plan, back_end); });
}

}  // namespace addend::print
