#include "addend/json/offers.hpp"

#include "addend/kakuro/generate/generator.hpp"
#include "addend/trails/generate/generator.hpp"

namespace addend::json {

Json write_offers() {
  Json offers;
  for (const Level level : levels)
    offers["kakuro"].push_back({{"level", name(level)},
                                {"smallest_side", kakuro::smallest_side(level)},
                                {"largest_side", kakuro::longest_side}});
  for (int side = trails::least_side_made; side <= trails::most_side_made; ++side)
    for (const Level level : levels)
      if (const auto targets = trails::offered_targets({side, side}, level))
        offers["trails"].push_back({{"level", name(level)},
                                    {"side", side},
                                    {"lowest_target", targets->lowest},
                                    {"highest_target", targets->highest}});
  return offers;
}

}  // namespace addend::json
