#include "addend/json/kakuro_reasons.hpp"

namespace addend::json {

using namespace kakuro;

namespace {

Json write_digit(Size size, CellIndex cell, Digit digit) {
  return Json::array({size.spot(cell).row, size.spot(cell).col, digit});
}

Json write_marks(Size size, std::span<const Mark> marks) {
  Json list = Json::array();
  for (const auto [cell, digits] : marks)
    for (const Digit digit : digits) list.push_back(write_digit(size, cell, digit));
  return list;
}

}  // namespace

Json write_steps(std::span<const ToldStep> steps, Size size) {
  Json list = Json::array();
  for (const auto& [step, text, cells, links] : steps) {
    Json object = roomy_object();
    object["technique"] = facts(step.technique).name;
    object["text"] = text;
    object["cells"] = write_cells(size, cells);
    object["place"] = Json::array();
    if (step.digit != 0) object["place"].push_back(write_digit(size, step.cell, step.digit));
    object["remove"] = write_marks(size, step.remove);
    if (!step.group.empty()) object["group"] = write_cells(size, step.group);
    for (const auto& link : links)
      object["links"].push_back({{"text", link.text},
                                 {"cells", write_cells(size, link.cells)},
                                 {"remove", write_marks(size, link.remove)}});
    list.push_back(std::move(object));
  }
  return list;
}

Json write(const Grade& grade) { return write_grade<Technique>(grade); }

Json write(const Explanation& explanation, Size size) {
  Json object = roomy_object();
  object["status"] = name(explanation.grade.status);
  add_level(object, explanation.grade.level, explanation.grade.score);
  object["steps"] = write_steps(explanation.steps, size);
  return object;
}

Json write(const Hint& hint, Size size) {
  switch (hint.kind) {
    case Hint::Kind::done: return {{"done", true}, {"why", hint.why}};
    case Hint::Kind::nothing_forced: return {{"nothing_forced", true}, {"why", hint.why}};
    case Hint::Kind::mistakes:
      return {{"mistakes", write_cells(size, hint.where)}, {"why", hint.why}};
    case Hint::Kind::digit: break;
  }
  const Step& last = hint.steps.back().step;
  return {{"where", write_cells(size, hint.where)},
          {"why", hint.why},
          {"steps", write_steps(hint.steps, size)},
          {"place", write_digit(size, last.cell, last.digit)}};
}

}  // namespace addend::json
