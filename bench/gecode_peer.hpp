#pragma once

#include <memory>

#include "addend/kakuro/solve/solver.hpp"

namespace addend::bench {

// Kakuro in Gecode, with the best model that we know for it.
class GecodePeer {
 public:
  // Builds the tables of arrangements, so that no solve is charged for them.
  GecodePeer();
  ~GecodePeer();

  // Stops at two answers. With `restarts` it also gives up after a second.
  [[nodiscard]] kakuro::Solution solve(const kakuro::Puzzle& puzzle, bool restarts) const;

  struct Tables;

 private:
  std::unique_ptr<Tables> tables_;
};

}  // namespace addend::bench
