#include "addend/json/entry.hpp"

#include <fmt/format.h>

#include "addend/json/kakuro.hpp"

namespace addend {
namespace {

Result<kakuro::Attempt> read_content(const json::Parsed& object) {
  const json::Parsed* kind = json::field(object, "kind");
  const auto* text = kind != nullptr ? kind->get_ptr<const std::string*>() : nullptr;
  if (kind == nullptr || (text != nullptr && *text == "kakuro")) return json::read_kakuro(object);
  return fail(ErrorCode::unreadable, R"("kind" must be "kakuro".)");
}

}  // namespace

Entry read_json_entry(Passage passage) {
  const auto object = json::parse(passage);
  if (!object) return {.content = fail(object.error())};
  Entry entry{.content = read_content(*object)};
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
