#include "addend/print/manuscript.hpp"

#include <fmt/format.h>

#include "addend/core/words.hpp"

namespace addend::print {

Result<Item> prove(const AnyAttempt& attempt, Work budget) {
  auto answered = with_answer(attempt, budget);
  if (!answered) return fail(answered.error());
  const auto as_item = [&](const auto& graded) { return Item{*std::move(answered), graded.level}; };
  return std::visit(
      [&](const auto& one) { return grade(puzzle_of(one), budget).transform(as_item); }, attempt);
}

Result<void> Manuscript::add(Item item) {
  if (const auto twin = std::visit(
          [&](const auto& one) { return seen_.add_if_new(likeness_of(one)); }, item.answered)) {
    const std::string& earlier = items_[twin->place].name;
    return fail(
        ErrorCode::duplicate,
        twin->differences == 0
            ? fmt::format("{}: This puzzle is a duplicate of {}, perhaps turned or flipped.",
                          item.name, earlier)
            : fmt::format("{}: This puzzle is a near twin of {}, perhaps turned or flipped: "
                          "they differ in only {}.",
                          item.name, earlier, counted(twin->differences, "cell")));
  }
  items_.push_back(std::move(item));
  return {};
}

}  // namespace addend::print
