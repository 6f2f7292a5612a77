#pragma once

#include <fmt/format.h>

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

template <class Technique>
std::string show_techniques(std::span<const int> counts) {
  std::string text;
  for (int index = 0; const int count : counts)
    if (const TechniqueFacts one = facts(static_cast<Technique>(index++)); count > 0)
      text += fmt::format("{:>6}  {:<16} {}\n", count, one.name, name(one.level));
  return text;
}

// The problems, and then every repair that is in doubt, or else the first few.
template <class Content>
std::string advice(const Diagnosis<Content>& diagnosis) {
  constexpr std::size_t most_shown = 5;
  const auto& [status, problems, repairs, doubt] = diagnosis;
  std::string text;
  for (const Problem& problem : problems) text += wrapped("  - ", problem.message);
  if (!repairs.empty()) text += doubt ? wrapped("", doubt->message) : "Repairs, likeliest first:\n";
  const std::size_t shown = doubt ? doubt->repairs : std::min(repairs.size(), most_shown);
  for (std::size_t index = 0; index < shown; ++index)
    text += wrapped(doubt ? "  ? " : "  " + std::to_string(index + 1) + ". ",
                    repairs[index].message + " That gives " + verdict(repairs[index].status) + ".");
  if (repairs.size() > shown)
    text += "  --json lists all " + std::to_string(repairs.size()) + ".\n";
  return text;
}

}  // namespace addend::cli
