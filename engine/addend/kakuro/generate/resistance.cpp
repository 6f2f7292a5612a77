#include "addend/kakuro/generate/resistance.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addend/core/words.hpp"

namespace addend::kakuro {
namespace {

std::string cells_in_words(std::span<const CellIndex> cells, Size size) {
  constexpr std::size_t most_named = 8;
  std::vector<std::string> names;
  for (const CellIndex cell : cells.first(std::min(cells.size(), most_named)))
    names.push_back(short_name(size.spot(cell)));
  if (cells.size() > most_named) names.push_back(fmt::format("{} more", cells.size() - most_named));
  return listed(names);
}

}  // namespace

void Resistance::note(Stage stage, std::span<const CellIndex> cells) {
  if (stage < stage_ || (stage == stage_ && cells.size() > cells_.size())) return;
  stage_ = stage;
  cells_.assign(cells.begin(), cells.end());
}

void Resistance::note_no_pattern(Spot fault) {
  note(Stage::pattern, {});
  fault_ = fault;
}

void Resistance::note_no_digits(std::span<const CellIndex> run) { note(Stage::digits, run); }

void Resistance::note_two_answers(std::span<const CellIndex> differences) {
  note(Stage::one_answer, differences);
}

Error Resistance::error(const GenerateOptions& options) const {
  const std::string wanted =
      options.level ? fmt::format("{} puzzle", name(*options.level)) : "puzzle with one answer";
  const std::string cells = cells_in_words(cells_, options.grid_size());
  const auto why = [&] -> std::string {
    switch (stage_) {
      case Stage::pattern:
        return fmt::format(
            "no pattern was found that gives {} two runs of a good length. Mark "
            "more cells there with ? to leave them undecided",
            short_name(fault_));
      case Stage::digits:
        return fmt::format("no digits were found for {}. Change a sum or a digit there", cells);
      case Stage::one_answer:
        return fmt::format(
            "{} kept a second answer. Change a sum or a digit there, or mark "
            "cells there with ? so that the pattern can change",
            cells);
      case Stage::level:
        return fmt::format(
            "it can have one answer, but no {} was found. Try another level, or "
            "fix less",
            wanted);
      case Stage::none: break;
    }
    return "the budget ran out. Raise it";
  };
  if (options.draft)
    return {ErrorCode::out_of_budget, fmt::format("The draft could not be finished: {}.", why())};
  if (!options.layout) return {ErrorCode::out_of_budget, "No puzzle was found within the budget."};
  return {ErrorCode::out_of_budget,
          fmt::format("No {} was found on this layout within the budget. There may still be one: "
                      "raise the budget, allow givens, {}or change the layout.",
                      wanted, options.level ? "try another level " : "")};
}

}  // namespace addend::kakuro
