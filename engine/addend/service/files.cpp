// The requests that read, write, draw and print puzzles, and the table of sums.

#include "addend/operations/files.hpp"

#include "addend/operations/combos.hpp"
#include "addend/service/methods.hpp"

namespace addend::service {
namespace {

using operations::reply;
using print::Parts;

Json read_text(const Request& request) {
  GameChoice choice{.insisted = request.has("game")};
  if (const char* key = choice.insisted ? "game" : "prefer"; request.has(key))
    choice.game = request.choice(key, games);
  const auto entries = read_puzzles(request.text("text"), trails::rules_in(request), choice);
  if (entries.empty()) throw Refusal{{ErrorCode::unreadable, "There is no puzzle in it."}};
  const auto write_entry = [](const Entry& entry) {
    return with_id(entry.id, entry.content ? reply(entry) : write_error(entry.content.error()));
  };
  return {{"puzzles", Json::list(entries, write_entry)}};
}

Json write_text(const Request& request) {
  return about_puzzle(request, [&](const AnyAttempt& attempt) {
    return reply(accepted(
        write_puzzle(attempt, request.choice("format", formats), request.text_or_none("site"))));
  });
}

Json render(const Request& request) {
  operations::Render render{.look = {.coloured = request.flag("coloured")},
                            .title = request.text_or_none("title"),
                            .answer = request.flag("answer"),
                            .budget = request.budget()};
  if (request.has("style")) render.look.style = request.choice("style", draw::styles);
  if (request.has("cell"))
    render.cell = request.number("cell", render.least_cell, render.most_cell);
  accepted(render.check());
  return about_puzzle(request, [&](const AnyAttempt& attempt) {
    if (request.has("marked")) render.look.marked = request.cells("marked", size_of(attempt));
    if (request.has("shown")) render.look.shown = request.cells("shown", size_of(attempt));
    const draw::Drawing drawing = accepted(render(attempt));
    return reply(drawing).add("svg", write_svg(drawing));
  });
}

print::Book book_for(const Request& request, operations::BookOrder order) {
  print::BookOptions& options = order.options;
  options = {.large_print = request.flag("large_print"),
             .title = request.text_or_none("title"),
             .subtitle = request.text_or_none("subtitle"),
             .author = request.text_or_none("author"),
             .copyright = request.text_or_none("copyright"),
             .isbn = request.text_or_none("isbn"),
             .rules = request.text_or_none("rules")};
  if (request.has("paper")) options.paper = request.choice("paper", print::papers);
  if (request.has("per_page")) options.per_page = request.number("per_page");
  if (request.has("style")) options.style = request.choice("style", draw::styles);
  if (request.has("first_number"))
    options.first_number = request.number("first_number", 0, print::highest_first_number);
  if (request.has("qr")) Request::refuse("qr", "left out, as only the command draws QR codes");
  options = accepted(order.settled());
  std::vector<print::Item> items;
  for (const Parsed& puzzle : request.list("puzzles")) {
    const Entry entry = read_entry(puzzle);
    const std::string name = entry.title(fmt::format("Puzzle {}", items.size() + 1));
    const auto item = entry.content.and_then(
        [&](const auto& one) { return print::prove(one, request.budget()); });
    if (!item) throw Refusal{{item.error().code, name + ": " + item.error().message}};
    items.emplace_back(*item).name = name;
  }
  return accepted(operations::typeset_in_order(std::move(items), options));
}

Json write_pages(const print::Book& book) {
  Json pages = Json::list();
  for (int page = 0; page < book.page_count(); ++page) pages.add(write_svg(book.page(page)));
  return pages;
}

Json whole_book(const Request& request) {
  operations::BookOrder order{.worksheet = request.flag("worksheet")};
  const Request parts(request.all()["parts"]);
  for (const auto& [key, part] : print::named_parts)
    if (parts.has(key)) order.parts.emplace_back(part, parts.flag(key));
  const print::Book book = book_for(request, order);
  return reply(book).add("svg", write_pages(book));
}

Json worksheet(const Request& request) {
  const print::Book book =
      book_for(request, {.worksheet = true,
                         .parts = {{&Parts::answers, request.flag("answers")},
                                   {&Parts::name_line, request.flag("name_line")}}});
  const print::Paper& paper = book.options().paper;
  return {{"pages", write_pages(book)}, {"width", paper.width}, {"height", paper.height}};
}

Json combos(const Request& request) {
  const auto digits_in = [&](const char* key) {
    kakuro::Digits digits;
    for (const Parsed& digit : request.has(key) ? request.list(key) : std::span<Parsed>()) {
      if (!digit.whole(1, 9)) Request::refuse(key, "a list of digits from 1 to 9");
      digits |= kakuro::Digits::only(*digit.whole(1, 9));
    }
    return digits;
  };
  return operations::Combos{request.number("length", 1, kakuro::longest_run),
                            request.optional_number("sum"), digits_in("with"), digits_in("without")}
      .reply();
}

}  // namespace

void add_file_methods(Methods& methods) {
  methods.insert({{"read", read_text},
                  {"write", write_text},
                  {"render", render},
                  {"book", whole_book},
                  {"print", worksheet},
                  {"combos", combos}});
}

}  // namespace addend::service
