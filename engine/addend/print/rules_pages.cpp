// The rules of each game in the book, with an example that the engine makes and works through; or
// else the user's own text.

#include <fmt/format.h>

#include <algorithm>

#include "addend/core/text.hpp"
#include "addend/core/words.hpp"
#include "addend/kakuro/digit_sets.hpp"
#include "addend/kakuro/generate/generator.hpp"
#include "addend/play/rules.hpp"
#include "addend/print/plan.hpp"
#include "addend/trails/generate/generator.hpp"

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

std::string outcome(const kakuro::ToldStep& told, Size size) {
  return fmt::format(" ({} = {})", short_name(size.spot(told.step.cell)), told.step.digit);
}

std::string outcome(const trails::ToldStep& told, Size /*size*/) {
  return told.draws ? "" : " So that line is out.";
}

void add_sums_with_one_set(Flow& flow, Type type) {
  flow.add_text("Sums that can be made in only one way", {type.size, true});
  std::string lines;
  for (int length = 2; length <= 4; ++length) {
    lines += fmt::format("{}{}:", length > 2 ? "\n" : "", capitalised(counted(length, "cell")));
    for (int sum = kakuro::least_sum(length); sum <= kakuro::most_sum(length); ++sum) {
      const kakuro::DigitSets& sets = kakuro::digit_sets(length, sum);
      if (sets.count != 1) continue;
      lines += fmt::format("{} {}\u00a0=\u00a0", lines.ends_with(':') ? "" : ",", sum);
      for (const kakuro::Digit digit : sets.possible) lines += fmt::format("{}+", digit);
      lines.pop_back();
    }
  }
  flow.add_text(lines, type);
}

template <class Attempt, class Made>
void add_rules(Plan& plan, const std::string& game, std::string_view rules, const Made& made) {
  const auto& [puzzle, answer, grade] = made;
  const AnyAttempt answered = Attempt{puzzle, answer};
  Flow flow(plan, "How to play " + game);
  flow.add_text(rules, plan.body());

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
    flow.add_text(fmt::format("• {}{}", steps[index].text, outcome(steps[index], puzzle.size)),
                  plan.body());
  if constexpr (std::is_same_v<Attempt, kakuro::Attempt>) add_sums_with_one_set(flow, plan.body());
}

}  // namespace

void add_rules_pages(Plan& plan) {
  if (!plan.options.rules.empty())
    return Flow(plan, "How to play").add_text(trimmed(plan.options.rules, " \t\r\n"), plan.body());
  const auto has_game = [&](std::size_t game) {
    return std::ranges::any_of(plan.items,
                               [&](const Item& item) { return item.answered.index() == game; });
  };
  if (has_game(0))
    add_rules<kakuro::Attempt>(
        plan, "Kakuro", play::kakuro_rules,
        kakuro::generate({.size = {5, 5}, .level = Level::easy, .seed = "example"}).value());
  if (has_game(1))
    add_rules<trails::Attempt>(
        plan, "Trails", play::trails_rules,
        trails::generate({.size = {5, 5}, .level = Level::easy, .seed = "example"}).value());
}

}  // namespace addend::print
