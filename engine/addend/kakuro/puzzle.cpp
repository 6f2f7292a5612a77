#include "addend/kakuro/puzzle.hpp"

#include <fmt/format.h>

namespace addend::kakuro {

Result<void> check_size(Size size) {
  if (size.rows <= longest_side && size.cols <= longest_side) return {};
  return fail(ErrorCode::too_large, fmt::format("A {}x{} Kakuro is past the limit of {}x{}.",
                                                size.rows, size.cols, longest_side, longest_side));
}

}  // namespace addend::kakuro
