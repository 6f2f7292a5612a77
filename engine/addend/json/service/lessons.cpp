// The requests behind the lessons.

#include "addend/play/lessons.hpp"

#include "addend/any_puzzle.hpp"
#include "addend/json/kakuro_reasons.hpp"
#include "addend/json/service/methods.hpp"
#include "addend/json/trails.hpp"
#include "addend/kakuro/formats/link.hpp"
#include "addend/play/rules.hpp"
#include "addend/trails/formats/link.hpp"

namespace addend::json {
namespace {

// `Technique::search` and those after it have nothing to teach.
template <class Technique>
std::vector<Technique> teachable() {
  std::vector<Technique> found;
  found.reserve(static_cast<int>(Technique::search));
  for (int index = 0; index < static_cast<int>(Technique::search); ++index)
    found.push_back(static_cast<Technique>(index));
  std::ranges::stable_sort(found, {}, [](Technique technique) { return facts(technique).level; });
  return found;
}

template <class Technique>
Json write_techniques() {
  Json list = Json::list();
  for (const Technique technique : teachable<Technique>())
    list.add({{"name", facts(technique).name}, {"level", name(facts(technique).level)}});
  return list;
}

template <class Technique, class Game>
Json lesson(const Request& request) {
  for (const Technique technique : teachable<Technique>()) {
    if (facts(technique).name != request.text("technique")) continue;
    const auto [position, step] = accepted(play::find_lesson(technique, request.text("seed")));
    return {{"board", write_view(Game(position))},
            {"steps", write_steps(std::span(&step, 1), puzzle_of(position).size)},
            {"code", write_code(puzzle_of(position))}};
  }
  Request::refuse("technique", "one of the game's techniques");
}

}  // namespace

std::vector<Method> lesson_methods() {
  return {{"techniques",
           [](const Request& /*request*/) {
             return Json{
                 {"kakuro", write_techniques<kakuro::Technique>()},
                 {"trails", write_techniques<trails::Technique>()},
                 {"rules", {{"kakuro", play::kakuro_rules}, {"trails", play::trails_rules}}}};
           }},
          {"kakuro_lesson", lesson<kakuro::Technique, play::KakuroGame>},
          {"trails_lesson", lesson<trails::Technique, play::TrailsGame>}};
}

}  // namespace addend::json
