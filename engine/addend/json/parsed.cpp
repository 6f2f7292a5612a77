// nlohmann/json decides what is JSON and says where a text is not. Where simdjson is built in, it
// reads whatever it accepts, at ten times the speed.

#include "addend/json/parsed.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <nlohmann/json.hpp>
#ifdef ADDEND_SIMDJSON
#include <simdjson.h>
#endif

namespace addend::json {

struct Parsers {
  using Tree = nlohmann::json;
  using enum Parsed::Type;

  static Parsed view(const Tree& value) {
    Parsed seen;
    seen.place_[0] = std::bit_cast<std::uintptr_t>(&value);
    seen.type = value.is_string()    ? text
                : value.is_number()  ? number
                : value.is_boolean() ? flag
                : value.is_array()   ? list
                : value.is_object()  ? object
                                     : null;
    if (seen.type == text) seen.text = value.get_ref<const std::string&>();
    if (seen.type == number) seen.number = value.get<double>();
    if (seen.type == flag) seen.number = value.get<bool>() ? 1 : 0;
    if (seen.type == list) seen.size = value.size();
    return seen;
  }

  static const Tree& tree(const Parsed& seen) {
    return *std::bit_cast<const Tree*>(seen.place_[0]);
  }

#ifdef ADDEND_SIMDJSON
  using Element = simdjson::dom::element;

  static Parsed view(Element value) {
    Parsed seen;
    seen.quick_ = true;
    seen.place_ = std::bit_cast<decltype(seen.place_)>(value);
    seen.type = value.is_string()   ? text
                : value.is_number() ? number
                : value.is_bool()   ? flag
                : value.is_array()  ? list
                : value.is_object() ? object
                                    : null;
    if (seen.type == text) seen.text = value.get_string().value();
    if (seen.type == number) seen.number = value.get_double().value();
    if (seen.type == flag) seen.number = value.get_bool().value() ? 1 : 0;
    if (seen.type == list) seen.size = value.get_array().size();
    return seen;
  }

  static Element element(const Parsed& seen) { return std::bit_cast<Element>(seen.place_); }
#endif
};

std::vector<Parsed> Parsed::items() const {
  std::vector<Parsed> found;
  if (type != Type::list) return found;
  found.reserve(size);
#ifdef ADDEND_SIMDJSON
  if (quick_) {
    for (const auto item : simdjson::dom::array(Parsers::element(*this)))
      found.push_back(Parsers::view(item));
    return found;
  }
#endif
  for (const auto& item : Parsers::tree(*this)) found.push_back(Parsers::view(item));
  return found;
}

std::vector<std::pair<std::string_view, Parsed>> Parsed::fields() const {
  std::vector<std::pair<std::string_view, Parsed>> found;
  if (type != Type::object) return found;
#ifdef ADDEND_SIMDJSON
  if (quick_) {
    for (const auto field : simdjson::dom::object(Parsers::element(*this)))
      found.emplace_back(field.key, Parsers::view(field.value));
    return found;
  }
#endif
  for (const auto& [key, value] : Parsers::tree(*this).get_ref<const Parsers::Tree::object_t&>())
    found.emplace_back(key, Parsers::view(value));
  return found;
}

Parsed Parsed::operator[](std::string_view key) const {
  if (type != Type::object) return {};
#ifdef ADDEND_SIMDJSON
  if (quick_) {
    Parsed last;
    for (const auto field : simdjson::dom::object(Parsers::element(*this)))
      if (field.key == key) last = Parsers::view(field.value);
    return last;
  }
#endif
  const auto found = Parsers::tree(*this).find(key);
  return found == Parsers::tree(*this).end() ? Parsed{} : Parsers::view(*found);
}

std::string Parsed::spelled() const {
  if (type == Type::null) return "null";
  if (type == Type::list || type == Type::object)
    return type == Type::list ? "an array" : "an object";
#ifdef ADDEND_SIMDJSON
  if (quick_) return simdjson::minify(Parsers::element(*this));
#endif
  return Parsers::tree(*this).dump();
}

Result<Document> Document::parse(Passage passage) {
  Document document;
#ifdef ADDEND_SIMDJSON
  // Its buffers take longer to set up than a puzzle takes to read.
  thread_local simdjson::dom::parser parser;
  const auto tape = std::make_shared<simdjson::dom::document>();
  if (Parsers::Element root;
      !passage.text.empty() &&
      parser.parse_into_document(*tape, passage.text.data(), passage.text.size()).get(root) ==
          simdjson::SUCCESS) {
    document.memory_ = tape;
    document.root_ = Parsers::view(root);
    return document;
  }
#endif
  try {
    const auto tree = std::make_shared<Parsers::Tree>(Parsers::Tree::parse(passage.text));
    document.memory_ = tree;
    document.root_ = Parsers::view(*tree);
    return document;
  } catch (const Parsers::Tree::parse_error& error) {
    const std::string_view before =
        passage.text.substr(0, std::max<std::size_t>(error.byte, 1) - 1);
    const std::string_view what = error.what();
    return fail(ErrorCode::unreadable,
                fmt::format("line {}, column {}: this is not valid JSON ({}).",
                            passage.line + std::ranges::count(before, '\n'),
                            before.size() - before.rfind('\n'),
                            printable(what.substr(what.find(": ") + 2, 120))));
  } catch (const Parsers::Tree::out_of_range&) {
    return fail(ErrorCode::unreadable,
                fmt::format("line {}: a number is too large.", passage.line));
  }
}

}  // namespace addend::json
