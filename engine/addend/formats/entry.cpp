#include "addend/formats/entry.hpp"

namespace addend {

using namespace json;

namespace {

Result<AnyAttempt> content_of(const Parsed& object, trails::Rules defaults) {
  const Parsed kind = object["kind"];
  for (const Game game : games)
    if (!kind || lowered(trimmed(kind.text)) == name(game))
      return ask(game, [&]<class Back>(Back) -> Result<AnyAttempt> {
        return Back::read(object, defaults);
      });
  return fail(ErrorCode::unreadable, R"("kind" must be "kakuro" or "trails".)");
}

Entry::Id id_of(const Parsed& id) {
  if (id.type == Parsed::Type::text) return std::string(id.text);
  if (id.type != Parsed::Type::number && id.type != Parsed::Type::flag) return {};
  const auto whole = to_number<std::int64_t>(id.spelled());
  return whole ? Entry::Id(*whole) : id.spelled();
}

}  // namespace

std::string Entry::title(std::string otherwise) const {
  if (const auto* text = std::get_if<std::string>(&id)) return printable(*text);
  if (const auto* number = std::get_if<std::int64_t>(&id)) return fmt::format("Puzzle {}", *number);
  return otherwise;
}

Entry read_entry(const Parsed& object, trails::Rules defaults) {
  return {id_of(object["id"]), content_of(object, defaults)};
}

Error foreign_json(std::int64_t line) {
  return {ErrorCode::unreadable,
          fmt::format(
              R"(line {}: this JSON has no "grid", so it may be another program's. Addend )"
              R"(reads {{"grid": [["#", "4\\"], ["\\4", "."]]}}, or the same rows as plain text.)",
              line),
          true};
}

Entry read_entry(Passage passage, trails::Rules defaults) {
  const auto document = Document::parse(passage, "answer");
  if (!document) return {.content = fail(document.error())};
  Entry entry = read_entry(document->root(), defaults);
  if (!document->root()["grid"])
    entry.content = fail(foreign_json(passage.line));
  else if (!entry.content)
    entry.content.error().message.insert(0, fmt::format("line {}: ", passage.line));
  return entry;
}

Json with_id(const Entry::Id& id, Json fields) {
  if (std::holds_alternative<std::monostate>(id)) return fields;
  const auto* text = std::get_if<std::string>(&id);
  Json line{{"id", text != nullptr ? Json(*text) : Json(std::get<std::int64_t>(id))}};
  line.add_all(fields);
  return line;
}

}  // namespace addend
