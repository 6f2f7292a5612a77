#include "addend/json/offers.hpp"

#include "addend/kakuro/generate/generator.hpp"
#include "addend/trails/generate/generator.hpp"

namespace addend::json {

Json write_offers() {
  Json of_kakuro = Json::list();
  Json of_trails = Json::list();
  for (const Level level : levels)
    of_kakuro.add({{"level", name(level)},
                   {"smallest_side", kakuro::smallest_side(level)},
                   {"largest_side", kakuro::longest_side}});
  for (int side = trails::least_side_made; side <= trails::most_side_made; ++side)
    for (const Level level : levels)
      if (const auto targets = trails::offered_targets({side, side}, level))
        of_trails.add({{"level", name(level)},
                       {"side", side},
                       {"lowest_target", targets->lowest},
                       {"highest_target", targets->highest}});
  return {{"kakuro", of_kakuro}, {"trails", of_trails}};
}

}  // namespace addend::json
