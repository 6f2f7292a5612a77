// The title, copyright and contents pages, and those that divide the book.

#include <fmt/format.h>

#include <algorithm>

#include "addend/core/text.hpp"
#include "addend/print/plan.hpp"

namespace addend::print {
namespace {

// The largest type, from `size` down, in which `text` takes no more than `height` and no word
// breaks.
Type type_to_fit(std::string_view text, Type type, Box box, double height) {
  const auto fits = [&] {
    return static_cast<double>(draw::wrap(text, type, box.width).size()) * type.size * leading <=
               height &&
           std::ranges::all_of(split(text, ' '),
                               [&](auto word) { return draw::width_of(word, type) <= box.width; });
  };
  while (type.size >= 9 && !fits()) type.size -= 1;
  return type;
}

void add_ornament(Drawing& drawing, Box& box) {
  skip(box, 12);
  drawing.rule({box.middle() - 30, box.y}, {box.middle() + 30, box.y}, 1.5);
  skip(box, 16);
}

std::string summary(const Plan& plan) {
  const auto [least, most] = std::ranges::minmax_element(plan.items, {}, &Item::level);
  const std::string count =
      fmt::format("{} puzzle{}", plan.items.size(), plan.items.size() == 1 ? "" : "s");
  if (least->level == most->level) return fmt::format("{}, {}", count, name(most->level));
  return fmt::format("{}, {} to {}", count, name(least->level), name(most->level));
}

}  // namespace

void add_title_page(Plan& plan) {
  plan.pages.push_back({[&plan](Drawing& drawing, Box box) {
    const BookOptions& options = plan.options;
    const double height = box.height;
    const auto write = [&](const std::string& text, Type type, double share) {
      write_lines(drawing, box, text, type_to_fit(text, type, box, height * share), Anchor::middle);
    };
    skip(box, height * 0.2);
    write(options.title, {box.width / 9, true}, 0.3);
    add_ornament(drawing, box);
    write(options.subtitle.empty() ? summary(plan) : options.subtitle,
          {plan.body().size + 4, false, quiet}, 0.15);
    skip(box, box.height - (height * 0.2));
    write(options.author, {plan.body().size + 6}, 0.2);
  }});
}

void add_copyright_page(Plan& plan) {
  plan.pages.push_back({[&plan](Drawing& drawing, Box box) {
    const BookOptions& options = plan.options;
    std::string text = options.title + "\n\n";
    if (!options.copyright.empty())
      text += options.copyright + '\n';
    else if (!options.author.empty())
      text += fmt::format("Copyright © {}. All rights reserved.\n", options.author);
    if (!options.isbn.empty()) text += fmt::format("ISBN {}\n", options.isbn);
    text += "\nEvery puzzle has been proved to have exactly one answer.";
    const Type type = type_to_fit(text, {plan.small().size}, box, box.height);
    skip(box,
         std::max(0.0, box.height - (static_cast<double>(draw::wrap(text, type, box.width).size()) *
                                     type.size * leading)));
    write_lines(drawing, box, text, type);
  }});
}

void add_contents_page(Plan& plan) {
  plan.start_on_the_right();
  plan.pages.push_back({[&plan](Drawing& drawing, Box box) {
    skip(box, box.height * 0.1);
    write_lines(drawing, box, "Contents", plan.heading());
    const Type type{plan.body().size + 2};
    for (const auto& [title, page] : plan.chapters) {
      skip(box, type.size * 2.4);
      drawing.write(title, {box.x, box.y}, type);
      drawing.write(std::to_string(page + 1), {box.right(), box.y}, type, Anchor::end);
      drawing.rule({box.x, box.y + (type.size * 0.8)}, {box.right(), box.y + (type.size * 0.8)},
                   0.5, 0xbbbbbb);
    }
  }});
}

void add_divider(Plan& plan, const std::string& title, const std::string& about) {
  plan.start_on_the_right();
  plan.chapters.push_back(
      {about.empty() ? title : fmt::format("{}: {}", title, lowered(about)), plan.next_page()});
  plan.pages.push_back({[=, &plan](Drawing& drawing, Box box) {
    skip(box, box.height * 0.32);
    write_lines(drawing, box, title, {box.width / 11, true}, Anchor::middle);
    add_ornament(drawing, box);
    write_lines(drawing, box, about, {plan.body().size + 3, false, quiet}, Anchor::middle);
  }});
}

}  // namespace addend::print
