#include "addend/json/offers.hpp"

#include "addend/kakuro/generate/generator.hpp"

namespace addend::json {

Json write_offers() {
  Json offers;
  for (const Level level : levels)
    offers["kakuro"].push_back({{"level", name(level)},
                                {"smallest_side", kakuro::smallest_side(level)},
                                {"largest_side", kakuro::longest_side}});
  return offers;
}

}  // namespace addend::json
