#pragma once

#include <span>
#include <vector>

#include "addend/kakuro/generate/options.hpp"

namespace addend::kakuro {

// Remembers how far the best attempt at a puzzle got, so that a failure can say what resists.
class Resistance {
 public:
  void note_no_pattern(Spot fault);
  void note_no_digits(std::span<const CellIndex> run);
  void note_two_answers(std::span<const CellIndex> differences);
  void note_one_answer() { stage_ = Stage::level; }

  [[nodiscard]] Error error(const GenerateOptions& options) const;

 private:
  enum class Stage : std::uint8_t { none, pattern, digits, one_answer, level };

  void note(Stage stage, std::span<const CellIndex> cells);

  Stage stage_ = Stage::none;
  Spot fault_;
  std::vector<CellIndex> cells_;  // The fewest that resisted at that stage.
};

}  // namespace addend::kakuro
