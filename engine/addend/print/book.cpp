#include "addend/print/book.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addend/core/text.hpp"
#include "addend/core/words.hpp"
#include "addend/print/plan.hpp"

namespace addend::print {
namespace {

constexpr double outside_margin = 36;

struct Binding {
  int most_pages;
  double margin;
};

// The inside margins that print-on-demand services ask for. Ours are a quarter of an inch more.
constexpr std::array<Binding, 5> bindings{
    {{150, 27}, {300, 36}, {500, 45}, {700, 54}, {INT32_MAX, 63}}};

// Loose sheets need neither a gutter nor a blank last page.
bool is_bound(const Parts& parts) {
  return !parts.name_line && (parts.title_page || parts.page_numbers);
}

std::string section_title(Level level) {
  return level == Level::beyond ? "Beyond master" : capitalised(std::string(name(level)));
}

Result<void> add_sections(Plan& plan) {
  const auto& items = plan.items;
  if (!plan.options.parts.sections) {
    plan.chapters.push_back({"Puzzles", plan.next_page()});
    return add_puzzle_pages(plan, 0, items.size(), "Puzzles");
  }
  for (std::size_t first = 0, end = 0; first < items.size(); first = end) {
    while (end < items.size() && items[end].level == items[first].level) ++end;
    const std::size_t number = plan.options.first_number + first;
    add_divider(plan, section_title(items[first].level),
                end - first == 1
                    ? fmt::format("Puzzle {}", number)
                    : fmt::format("Puzzles {} to {}", number, number + end - first - 1));
    if (auto added = add_puzzle_pages(plan, first, end, section_title(items[first].level)); !added)
      return added;
  }
  return {};
}

Result<void> lay_out(Plan& plan) {
  const Parts& parts = plan.options.parts;
  plan.pages.clear();
  plan.chapters.clear();
  plan.page_of_puzzle.assign(plan.items.size(), 0);
  plan.page_of_answer.assign(plan.items.size(), 0);
  if (parts.title_page) add_title_page(plan);
  if (parts.copyright) add_copyright_page(plan);
  if (parts.contents) add_contents_page(plan);
  if (parts.rules) add_rules_pages(plan);
  auto added = add_sections(plan);
  if (added && parts.answers) added = add_answer_pages(plan);
  if (is_bound(parts) && plan.pages.size() > 1) plan.start_on_the_right();
  return added;
}

std::string games_in(std::span<const Item> items) {
  std::vector<std::string> titles;
  for (const Game game : games)
    if (std::ranges::contains(items, game, &Item::game)) titles.emplace_back(facts(game).title);
  return listed(titles);
}

// As much of `text` as fits one line.
std::string first_line(std::string_view text, Type type, double width) {
  const auto lines = draw::wrap(text, type, width - type.size);
  return lines.size() > 1 ? lines[0] + "…" : lines[0];
}

void add_name_line(Drawing& drawing, const Plan& plan, Box box) {
  const Type type{plan.body().size + 3, true};
  const double baseline = box.y + type.size;
  const double start = box.x + (box.width * 0.58);
  Type fitted = type;
  fitted.size =
      std::clamp(type.size * (start - box.x - 24) / draw::width_of(plan.options.title, type),
                 plan.small().size, type.size);
  drawing.write(first_line(plan.options.title, fitted, start - box.x - 4), {box.x, baseline},
                fitted);
  drawing.write("Name", {start, baseline}, plan.body());
  drawing.rule({start + draw::width_of("Name ", plan.body()), baseline + 1},
               {box.right(), baseline + 1});
}

void add_head_and_foot(Drawing& drawing, const Plan& plan, int index) {
  const Box box = plan.margins(index);
  const Type type = plan.small();
  const std::string& head = plan.pages[index].head;
  const bool right = index % 2 == 0;
  const Anchor outer = right ? Anchor::end : Anchor::start;
  if (plan.options.parts.name_line && head != "Answers") {
    add_name_line(drawing, plan, box);
  } else {
    drawing.write(
        first_line(plan.options.title, type, box.width - draw::width_of(head, type) - type.size),
        {right ? box.x : box.right(), box.y + type.size}, type,
        right ? Anchor::start : Anchor::end);
    drawing.write(head, {right ? box.right() : box.x, box.y + type.size}, type, outer);
    drawing.rule({box.x, box.y + (1.6 * type.size)}, {box.right(), box.y + (1.6 * type.size)}, 0.5,
                 0x999999);
  }
  if (plan.options.parts.page_numbers)
    drawing.write(std::to_string(index + 1),
                  {right ? box.right() : box.x, box.bottom() - (plan.body().size / 4)}, plan.body(),
                  outer);
}

}  // namespace

Box Plan::margins(int page) const {
  const double inside = is_bound(options.parts) ? inside_margin : outside_margin;
  return {page % 2 == 0 ? inside : outside_margin, outside_margin,
          options.paper.width - inside - outside_margin,
          options.paper.height - (2 * outside_margin)};
}

Box Plan::area(int page) const {
  Box box = margins(page);
  skip(box, (1.6 * small().size) + (options.parts.name_line ? 20 : 10));
  if (options.parts.page_numbers) box.height -= body().size + 10;
  return box;
}

void write_lines(Drawing& drawing, Box& box, std::string_view text, Type type, Anchor anchor) {
  draw::Texts texts{type, anchor};
  for (std::string& line : draw::wrap(text, type, box.width)) {
    if (!line.empty())
      texts.texts.push_back(
          {{anchor == Anchor::start ? box.x : box.middle(), box.y + type.size}, std::move(line)});
    skip(box, type.size * (type.bold ? 1.25 : leading));
  }
  drawing.shapes.emplace_back(std::move(texts));
}

int Book::page_count() const { return plan_->next_page(); }
std::size_t Book::puzzle_count() const { return plan_->items.size(); }
const BookOptions& Book::options() const { return plan_->options; }

Drawing Book::page(int index) const {
  Drawing drawing{1.0 * plan_->options.paper.width, 1.0 * plan_->options.paper.height};
  const Page& page = plan_->pages[index];
  if (!page.head.empty()) add_head_and_foot(drawing, *plan_, index);
  if (page.draw) page.draw(drawing, plan_->area(index));
  return drawing;
}

Result<void> check_options(const BookOptions& options) {
  if (options.per_page != 1 && options.per_page != 2 && options.per_page != 4 &&
      options.per_page != 6)
    return fail(ErrorCode::bad_option, "A page takes 1, 2, 4 or 6 puzzles.");
  for (const auto& printable : {draw::check_printable(options.title, "title", 4),
                                draw::check_printable(options.subtitle, "subtitle", 4),
                                draw::check_printable(options.author, "author", 4),
                                draw::check_printable(options.copyright, "copyright notice", 20),
                                draw::check_printable(options.isbn, "ISBN", 4),
                                draw::check_printable(options.rules, "text of the rules", 2000)})
    if (!printable) return printable;
  return {};
}

Result<Book> typeset(Manuscript manuscript, BookOptions options) {
  if (const auto sound = check_options(options); !sound) return fail(sound.error());
  const auto plan = std::make_shared<Plan>(Plan{std::move(options), std::move(manuscript).items()});
  if (plan->items.empty()) return fail(ErrorCode::bad_option, "There is no puzzle to print.");
  if (trimmed(plan->options.title).empty()) plan->options.title = games_in(plan->items);
  if (plan->options.parts.sections)
    std::ranges::stable_sort(plan->items, {},
                             [](const Item& item) { return std::pair(item.level, item.game()); });
  for (const Item& item : plan->options.code_for ? plan->items : std::span<const Item>()) {
    auto code = plan->options.code_for(item.answered);
    if (!code)
      return fail(code.error().code, fmt::format("{}: {}", item.name, code.error().message));
    plan->codes.push_back(std::move(*code));
  }
  // A wider margin may make more pages, which may call for a wider margin.
  for (const auto [most_pages, margin] : bindings) {
    if (plan->next_page() > most_pages) continue;
    plan->inside_margin = margin + 18;
    if (const auto laid = lay_out(*plan); !laid) return fail(laid.error());
    if (plan->next_page() <= most_pages) break;
  }
  return Book(plan);
}

}  // namespace addend::print
