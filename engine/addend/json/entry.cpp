#include "addend/json/entry.hpp"

#include <fmt/format.h>

#include "addend/json/kakuro.hpp"
#include "addend/json/trails.hpp"

namespace addend {

Result<AnyAttempt> json::read_any(const Parsed& object, trails::Rules defaults) {
  const Parsed* kind = field(object, "kind");
  const std::string game = kind == nullptr ? "kakuro"
                           : kind->is_string()
                               ? lowered(trimmed(kind->get_ref<const std::string&>()))
                               : "";
  if (game == "kakuro") return read_kakuro(object);
  if (game == "trails") return read_trails(object, defaults);
  return fail(ErrorCode::unreadable, R"("kind" must be "kakuro" or "trails".)");
}

Entry read_json_entry(Passage passage, trails::Rules defaults) {
  const auto object = json::parse(passage);
  if (!object) return {.content = fail(object.error())};
  Entry entry{.content = json::read_any(*object, defaults)};
  if (!entry.content)
    entry.content.error().message.insert(0, fmt::format("line {}: ", passage.line));
  if (const json::Parsed* id = json::field(*object, "id")) {
    if (id->is_string())
      entry.id = id->get<std::string>();
    else if (id->is_number_integer())
      entry.id = id->get<std::int64_t>();
    else if (id->is_primitive())
      entry.id = id->dump();
  }
  return entry;
}

}  // namespace addend
