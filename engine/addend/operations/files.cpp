#include "addend/operations/files.hpp"

#include <cmath>

namespace addend::operations {

using json::Json;

Json reply(const Entry& entry) {
  Json puzzle = std::visit([](const auto& one) { return to_json(one); }, *entry.content);
  if (!entry.warning.empty()) puzzle.add("warning", entry.warning);
  return puzzle;
}

Json reply(const Written& written) { return {{"text", written.text}, {"loss", written.loss}}; }

Result<draw::Drawing> Render::operator()(const AnyAttempt& attempt) const {
  const auto draw = [&](const AnyAttempt& shown) {
    return draw::picture(shown, look, title, cell * 72 / 25.4);
  };
  return answer ? with_answer(attempt, budget).transform(draw) : draw(attempt);
}

Json reply(const draw::Drawing& drawing) {
  const auto points = [](double length) { return Json::decimal(std::llround(100 * length), 2); };
  return {{"width", points(drawing.width)}, {"height", points(drawing.height)}};
}

Result<print::BookOptions> BookOrder::settled() const {
  print::BookOptions whole = options;
  if (worksheet) whole.parts = print::worksheet_parts;
  whole.parts.rules |= !whole.rules.empty();
  for (const auto& [part, wanted] : parts) whole.parts.*part = wanted;
  return check_options(whole).transform([&] { return whole; });
}

Result<print::Book> typeset_in_order(std::vector<print::Item> items, print::BookOptions options) {
  print::Manuscript manuscript;
  for (print::Item& item : items)
    if (const auto added = manuscript.add(std::move(item)); !added) return fail(added.error());
  return typeset(std::move(manuscript), std::move(options));
}

Json reply(const print::Book& book) {
  return {{"puzzles", book.puzzle_count()},
          {"pages", book.page_count()},
          {"width", book.options().paper.width},
          {"height", book.options().paper.height}};
}

}  // namespace addend::operations
