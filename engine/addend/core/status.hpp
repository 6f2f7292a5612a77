#pragma once

#include <cstdint>
#include <string_view>

#include "addend/core/budget.hpp"

namespace addend {

// How many answers a puzzle has. `unknown` means that the budget ran out first.
enum class Status : std::uint8_t { unique, multiple, none, unknown };

constexpr std::string_view name(Status status) {
  switch (status) {
    case Status::unique: return "unique";
    case Status::multiple: return "multiple";
    case Status::none: return "none";
    case Status::unknown: return "unknown";
  }
  return {};
}

struct SolveOptions {
  std::uint64_t count_up_to = 0;  // Also count the answers, stopping at this many.
  Work budget = default_budget;
};

// `Puzzle` ties it to its game, whose functions are then found for it.
template <class Puzzle, class Answer>
struct BasicSolution {
  Status status = Status::none;
  Answer answer;  // If the status is `unique` or `multiple`.
  Answer other;   // A different answer, if it is `multiple`.
  std::uint64_t answers = 0;
  bool answers_exact = true;  // If not, there are at least that many.
  Work work = 0;              // What was used of the budget.
};

}  // namespace addend
