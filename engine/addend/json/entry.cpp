#include "addend/json/entry.hpp"

#include <fmt/format.h>

#include "addend/json/kakuro.hpp"
#include "addend/json/trails.hpp"

namespace addend::json {

Result<AnyAttempt> read_any(const Parsed& object, trails::Rules defaults) {
  const Parsed kind = object["kind"];
  const std::string game = kind ? lowered(trimmed(kind.text)) : "kakuro";
  if (game == "kakuro") return read_kakuro(object);
  if (game == "trails") return read_trails(object, defaults);
  return fail(ErrorCode::unreadable, R"("kind" must be "kakuro" or "trails".)");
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
  Entry entry{.content = read_any(document->root(), defaults)};
  if (!document->root()["grid"])
    entry.content = fail(foreign_json(passage.line));
  else if (!entry.content)
    entry.content.error().message.insert(0, fmt::format("line {}: ", passage.line));
  const Parsed id = document->root()["id"];
  if (id.type == Parsed::Type::text) entry.id = std::string(id.text);
  if (id.type == Parsed::Type::number || id.type == Parsed::Type::flag) {
    if (const auto whole = to_number<std::int64_t>(id.spelled()))
      entry.id = *whole;
    else
      entry.id = id.spelled();
  }
  return entry;
}

Json with_id(const Entry::Id& id, Json fields) {
  if (std::holds_alternative<std::monostate>(id)) return fields;
  const auto* text = std::get_if<std::string>(&id);
  Json line{{"id", text != nullptr ? Json(*text) : Json(std::get<std::int64_t>(id))}};
  line.add_all(fields);
  return line;
}

}  // namespace addend::json
