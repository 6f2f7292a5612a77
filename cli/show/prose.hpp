#pragma once

#include <string>
#include <string_view>

#include "addend/core/diagnosis.hpp"
#include "addend/core/level.hpp"

namespace addend::cli {

// `text` in lines of a terminal's width, after `label` on the first and lined up under it.
std::string wrapped(std::string_view label, std::string_view text);

// "hard, score 231.5".
std::string level_and_score(Level level, int tenths);

// "one answer".
std::string verdict(Status status);

// The problems, and the first few repairs.
template <class Content>
std::string advice(const Diagnosis<Content>& diagnosis) {
  constexpr std::size_t most_shown = 5;
  std::string text;
  for (const Problem& problem : diagnosis.problems) text += wrapped("  - ", problem.message);
  if (!diagnosis.repairs.empty()) text += "Repairs, likeliest first:\n";
  for (std::size_t index = 0; index < std::min(diagnosis.repairs.size(), most_shown); ++index) {
    const auto& repair = diagnosis.repairs[index];
    text += wrapped("  " + std::to_string(index + 1) + ". ",
                    repair.message + " That gives " + verdict(repair.status) + ".");
  }
  if (diagnosis.repairs.size() > most_shown)
    text += "  --json lists all " + std::to_string(diagnosis.repairs.size()) + ".\n";
  return text;
}

}  // namespace addend::cli
