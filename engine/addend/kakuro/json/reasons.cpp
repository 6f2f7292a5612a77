#include "addend/kakuro/back_end.hpp"

namespace addend::kakuro {

using namespace json;

namespace {

Json write_digit(Size size, CellIndex cell, Digit digit) {
  return write_numbers({size.spot(cell).row, size.spot(cell).col, digit});
}

Json write_marks(Size size, std::span<const Mark> marks) {
  Json list = Json::list();
  for (const auto [cell, digits] : marks)
    for (const Digit digit : digits) list.add(write_digit(size, cell, digit));
  return list;
}

}  // namespace

Json write_steps(std::span<const ToldStep> steps, Size size) {
  const auto write_link = [&](const ToldStep::ToldLink& link) {
    return Json{{"text", link.text},
                {"cells", write_cells(size, link.cells)},
                {"remove", write_marks(size, link.remove)}};
  };
  return Json::list(steps, [&](const ToldStep& told) {
    const Step& step = told.step;
    Json place = Json::list();
    if (step.digit != 0) place.add(write_digit(size, step.cell, step.digit));
    Json object{{"technique", facts(step.technique).name},
                {"text", told.text},
                {"cells", write_cells(size, told.cells)},
                {"place", place},
                {"remove", write_marks(size, step.remove)}};
    if (!step.group.empty()) object.add("group", write_cells(size, step.group));
    if (!told.links.empty()) object.add("links", Json::list(told.links, write_link));
    return object;
  });
}

Json to_json(const Grade& grade) { return write_grade<Technique>(grade); }

Json to_json(const Hint& hint, Size size) {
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

}  // namespace addend::kakuro
