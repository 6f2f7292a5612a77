// Two parsers, because with nlohmann/json alone a batch takes three quarters longer to solve.
// simdjson reads whatever it accepts. It cannot be the only one: it does not say where a text goes
// wrong, and it comes as a native library, which WebAssembly cannot link.

#include "addend/json/parsed.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <memory_resource>
#include <nlohmann/json.hpp>
#ifdef ADDEND_SIMDJSON
#include <simdjson.h>
#endif

namespace addend::json {
namespace {

using enum Parsed::Type;

// So that a double holds a whole number exactly.
bool is_small(double value) { return std::abs(value) < 1e15; }

// Holds a document's values, and frees them all at once.
class Arena {
 public:
  // A puzzle's values take many times its text. A larger document is mostly strings.
  explicit Arena(std::size_t text_bytes)
      : memory_(1024 + (16 * std::min(text_bytes, most_puzzle_bytes / 16))) {}

  template <class Item>
  Item* make_room(std::size_t count) {
    return static_cast<Item*>(
        memory_.allocate(std::max<std::size_t>(count, 1) * sizeof(Item), alignof(Item)));
  }
  std::string_view keep(std::string_view letters) {
    char* kept = make_room<char>(letters.size());
    return {kept, letters.copy(kept, letters.size())};
  }

#ifdef ADDEND_SIMDJSON
  simdjson::dom::document tape;  // Has the strings.
#endif

 private:
  std::pmr::monotonic_buffer_resource memory_;
};

#ifdef ADDEND_SIMDJSON
// simdjson refuses deep nesting, so the stack is safe.
struct Copier {
  Arena& arena;
  std::string_view unwanted;

  void copy(simdjson::dom::element value, Parsed& to) const {
    using Kind = simdjson::dom::element_type;
    const Kind kind = value.type();
    if (kind == Kind::STRING) {
      to.type = text;
      to.text = value.get_string().value_unsafe();
    } else if (kind == Kind::ARRAY) {
      to.type = list;
      if (unwanted.empty() || to.key != unwanted) copy_parts(value.get_array().value_unsafe(), to);
    } else if (kind == Kind::OBJECT) {
      to.type = object;
      copy_parts(value.get_object().value_unsafe(), to);
    } else if (kind == Kind::BOOL) {
      to.type = flag;
      to.number = value.get_bool().value_unsafe() ? 1 : 0;
    } else if (kind != Kind::NULL_VALUE) {
      to.type = number;
      to.number = value.get_double().value_unsafe();
      if (kind == Kind::DOUBLE || !is_small(to.number))
        to.text = arena.keep(simdjson::minify(value));
    }
  }

  void copy(simdjson::dom::key_value_pair field, Parsed& to) const {
    to.key = field.key;
    copy(field.value, to);
  }

  void copy_parts(auto parts, Parsed& to) const {
    auto* next = arena.make_room<Parsed>(to.part_count = parts.size());
    to.parts = next;
    for (const auto part : parts) copy(part, *new (next++) Parsed);
  }
};
#endif

// Takes nlohmann's events, which is several times quicker than having it build its own tree.
struct Listener {
  using Tree = nlohmann::json;

  Arena& arena;
  std::vector<Parsed> pending;      // Each open list or object, followed by its parts so far.
  std::vector<std::size_t> starts;  // Of those parts.
  std::string_view next_key;
  std::size_t fault_at = 0;
  std::string fault;

  bool add(Parsed value) {
    value.key = std::exchange(next_key, {});
    pending.push_back(value);
    return true;
  }
  bool open(Parsed::Type type) {
    starts.push_back(pending.size() + 1);
    return add({type});
  }
  bool close() {
    const auto parts = std::span(pending).subspan(starts.back());
    auto* kept = arena.make_room<Parsed>(parts.size());
    std::uninitialized_copy(parts.begin(), parts.end(), kept);
    pending.resize(starts.back());
    pending.back().parts = kept;
    pending.back().part_count = parts.size();
    starts.pop_back();
    return true;
  }

  bool null() { return add({}); }
  bool boolean(bool value) { return add({flag, value ? 1.0 : 0.0}); }
  bool number_integer(std::integral auto value) {
    const auto rounded = static_cast<double>(value);
    return add({number, rounded, is_small(rounded) ? "" : arena.keep(std::to_string(value))});
  }
  bool number_unsigned(std::uint64_t value) { return number_integer(value); }
  bool number_float(double value, const std::string& spelling) {
    return add({number, value, arena.keep(spelling)});
  }
  bool string(const std::string& letters) { return add({text, 0, arena.keep(letters)}); }
  static bool binary(const Tree::binary_t& /*bytes*/) { return false; }
  bool start_object(std::size_t /*size*/) { return open(object); }
  bool start_array(std::size_t /*size*/) { return open(list); }
  bool end_object() { return close(); }
  bool end_array() { return close(); }
  bool key(const std::string& letters) {
    next_key = arena.keep(letters);
    return true;
  }
  bool parse_error(std::size_t byte, const std::string& /*token*/, const Tree::exception& error) {
    const std::string_view what = error.what();
    const auto colon = what.find(": ");
    fault = colon == std::string_view::npos ? "a number is too large"
                                            : printable(what.substr(colon + 2, 120));
    fault_at = std::max<std::size_t>(byte, 1) - 1;
    return false;
  }
};

}  // namespace

Parsed Parsed::operator[](std::string_view wanted) const {
  const Parsed* last = nullptr;
  for (const Parsed& field : fields())
    if (field.key == wanted) last = &field;
  return last != nullptr ? *last : Parsed{};
}

std::string Parsed::spelled() const {
  if (type == Type::null) return "null";
  if (type == Type::flag) return number != 0 ? "true" : "false";
  if (type == Type::list || type == Type::object)
    return type == Type::list ? "an array" : "an object";
  return text.empty() ? std::to_string(static_cast<std::int64_t>(number)) : std::string(text);
}

Result<Document> Document::parse(Passage passage, [[maybe_unused]] std::string_view unwanted) {
  const auto arena = std::make_shared<Arena>(passage.text.size());
  Document document;
  document.memory_ = arena;
#ifdef ADDEND_SIMDJSON
  // Its buffers take longer to set up than a puzzle takes to read.
  thread_local simdjson::dom::parser parser;
  if (simdjson::dom::element root;
      !passage.text.empty() &&
      parser.parse_into_document(arena->tape, passage.text.data(), passage.text.size()).get(root) ==
          simdjson::SUCCESS) {
    Copier{*arena, unwanted}.copy(root, document.root_);
    return document;
  }
#endif
  Listener listener{*arena};
  if (nlohmann::json::sax_parse(passage.text, &listener)) {
    document.root_ = listener.pending.front();
    return document;
  }
  const std::string_view before = passage.text.substr(0, listener.fault_at);
  return fail(ErrorCode::unreadable,
              fmt::format("line {}, column {}: this is not valid JSON ({}).",
                          passage.line + std::ranges::count(before, '\n'),
                          before.size() - before.rfind('\n'), listener.fault));
}

}  // namespace addend::json
