#include "addend/print/manuscript.hpp"

#include <fmt/format.h>

#include "addend/core/words.hpp"

namespace addend::print {

Result<Item> prove(const AnyAttempt& attempt, Work budget) {
  auto answered = with_answer(attempt, budget);
  const auto level = answered.and_then([&](const AnyAttempt& any) {
    return std::visit(
        [&](const auto& one) {
          return grade(puzzle_of(one), budget).transform([](const auto& found) {
            return found.level;
          });
        },
        any);
  });
  if (!level) return fail(level.error());
  return Item{std::move(*answered), *level};
}

Result<void> Manuscript::add(Item item) {
  if (const auto twin =
          std::visit([&](const auto& one) { return add_to(seen_, one); }, item.answered)) {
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
