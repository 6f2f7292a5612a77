// The requests that read, write, draw and print puzzles.

#include "addend/draw/puzzle.hpp"
#include "addend/draw/svg.hpp"
#include "addend/formats/reader.hpp"
#include "addend/formats/writer.hpp"
#include "addend/json/entry.hpp"
#include "addend/json/kakuro.hpp"
#include "addend/json/service/methods.hpp"
#include "addend/json/trails.hpp"
#include "addend/print/book.hpp"

namespace addend::json {
namespace {

Json write_entry(const Entry& entry) {
  if (!entry.content) return with_id(entry.id, write(entry.content.error()));
  Json puzzle = std::visit([](const auto& one) { return write(one); }, *entry.content);
  if (!entry.warning.empty()) puzzle.add("warning", entry.warning);
  return with_id(entry.id, std::move(puzzle));
}

Json read_text(const Request& request) {
  GameChoice choice{.insisted = request.has("game")};
  if (const char* key = choice.insisted ? "game" : "prefer"; request.has(key))
    choice.game = request.choice(key, games);
  const std::vector<Entry> entries = read_puzzles(request.text("text"), {}, choice);
  if (entries.empty()) throw Refusal{{ErrorCode::unreadable, "There is no puzzle in it."}};
  return {{"puzzles", Json::list(entries, write_entry)}};
}

Json write_text(const Request& request) {
  const auto [text, loss] =
      accepted(write_puzzle(accepted(read_any(request["puzzle"])),
                            request.choice("format", formats), request.all()["site"].text));
  return {{"text", text}, {"loss", loss}};
}

draw::Style style_in(const Request& request) {
  return request.has("style") ? request.choice("style", draw::styles) : draw::Style::grey;
}

Json render(const Request& request) {
  const AnyAttempt attempt = accepted(read_any(request["puzzle"]));
  const Size size = size_of(attempt);
  draw::Look look{.style = style_in(request), .coloured = request.flag("coloured")};
  if (request.has("marked")) look.marked = request.cells("marked", size);
  if (request.has("shown")) look.shown = request.cells("shown", size);
  const draw::Drawing drawing = draw::picture(attempt, look);
  return {{"svg", write_svg(drawing)}};
}

Json print_pages(const Request& request) {
  print::BookOptions options = print::worksheet_options();
  options.paper = request.choice("paper", print::papers);
  options.per_page = request.number("per_page", 1, 6);
  options.style = style_in(request);
  options.title = request.all()["title"].text;
  options.parts.answers = request.flag("answers");
  options.parts.name_line = request.flag("name_line");
  print::Manuscript manuscript;
  for (int number = 1; const Parsed& puzzle : request.list("puzzles")) {
    print::Item item = accepted(print::prove(accepted(read_any(puzzle))));
    item.name = fmt::format("Puzzle {}", number++);
    if (const auto added = manuscript.add(std::move(item)); !added) throw Refusal{added.error()};
  }
  const print::Book book = accepted(print::typeset(std::move(manuscript), options));
  Json pages = Json::list();
  for (int page = 0; page < book.page_count(); ++page) pages.add(write_svg(book.page(page)));
  return {{"pages", pages}, {"width", options.paper.width}, {"height", options.paper.height}};
}

Json combos(const Request& request) {
  const auto digits_in = [&](const char* key) {
    kakuro::Digits digits;
    for (const Parsed& digit : request.all()[key].items())
      digits |= kakuro::Digits::only(digit.whole(1, 9).value_or(0));
    return digits;
  };
  const int length = request.number("length", 1, kakuro::longest_run);
  const auto only = request.optional_number("sum");
  const kakuro::Digits with = digits_in("with");
  const kakuro::Digits without = digits_in("without");
  Json sums = Json::list();
  for (int sum = kakuro::least_sum(length); sum <= kakuro::most_sum(length); ++sum)
    if (only.value_or(sum) == sum)
      sums.add(write_combinations(length, sum, kakuro::combinations(length, sum, with, without)));
  return {{"sums", sums}, {"why_none", kakuro::why_no_set(length, only, with, without)}};
}

}  // namespace

std::vector<Method> file_methods() {
  return {{"read", read_text},
          {"write", write_text},
          {"render", render},
          {"print", print_pages},
          {"combos", combos}};
}

}  // namespace addend::json
