#pragma once

#include <memory>

#include "addend/print/manuscript.hpp"
#include "addend/print/options.hpp"

namespace addend::print {

struct Plan;

// Pages are drawn when they are asked for, so a long book takes little memory.
class Book {
 public:
  explicit Book(std::shared_ptr<const Plan> plan) : plan_(std::move(plan)) {}

  [[nodiscard]] int page_count() const;
  // From 0. Any number of threads may ask at once.
  [[nodiscard]] draw::Drawing page(int index) const;
  [[nodiscard]] std::size_t puzzle_count() const;
  [[nodiscard]] const BookOptions& options() const;

 private:
  std::shared_ptr<const Plan> plan_;
};

// Why `typeset` would refuse these options, whatever the puzzles.
Result<void> check_options(const BookOptions& options);

// Fails, by name, for a puzzle that no page has room for.
Result<Book> typeset(Manuscript manuscript, BookOptions options);

}  // namespace addend::print
