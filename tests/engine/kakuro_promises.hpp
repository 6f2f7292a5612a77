#pragma once

#include "addend/kakuro/generate/generator.hpp"

namespace addend::test {

int joined_whites(const kakuro::Puzzle& puzzle);
int black_blocks(const kakuro::Puzzle& puzzle, Size block);

// Makes the puzzle, and holds it to all that the manual says of those options.
kakuro::Generated expect_kept_promises(const kakuro::GenerateOptions& options);

}  // namespace addend::test
