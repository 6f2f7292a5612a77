#include "addend/formats/links.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "addend/core/encodings.hpp"
#include "addend/kakuro/formats/penpa.hpp"
#include "addend/kakuro/formats/puzzlink.hpp"
#include "addend/kakuro/formats/pzprv3.hpp"

namespace addend {
namespace {

constexpr std::string_view play_route = "#/play/";

// What follows the first of `marks` that `text` has, up to one of `ends`.
std::optional<std::string_view> part_after(std::string_view text,
                                           std::initializer_list<std::string_view> marks,
                                           std::string_view ends = "") {
  for (const std::string_view mark : marks)
    if (const auto found = text.find(mark); found != std::string_view::npos) {
      text.remove_prefix(found + mark.size());
      return text.substr(0, text.find_first_of(ends));
    }
  return std::nullopt;
}

std::optional<std::string_view> own_code(std::string_view word) {
  if (const auto code = part_after(word, {play_route}, "/")) return code;
  const auto starts_it = [&](Game game) { return word.starts_with(facts(game).code_prefix); };
  return std::ranges::any_of(games, starts_it) && word.contains("x") ? std::optional(word)
                                                                     : std::nullopt;
}

std::optional<std::string_view> puzzlink_part(std::string_view word) {
  return part_after(word, {"?kakuro/", "&kakuro/", "?kakuro_edit/", "?kakuro_play/"}, "&#");
}

std::optional<std::string_view> penpa_part(std::string_view word) {
  return word.contains("m=edit") || word.contains("m=solve") || word.contains("penpa")
             ? part_after(word, {"&p=", "#p=", "?p="}, "&")
             : std::nullopt;
}

// puzz.link's "duplicate" link carries a whole file, with the player's digits.
std::optional<std::string_view> pzprv3_part(std::string_view text) {
  return part_after(text, {"?pzprv3", "&pzprv3"});
}

// Mail and chat programs may escape an address's own signs, as in "%2F" for "/".
bool is_link(std::string_view escaped) {
  const std::string word = percent_decoded(escaped);
  return own_code(word) || puzzlink_part(word) || penpa_part(word) || pzprv3_part(word) ||
         word.contains("puzz.link/p?") || word.contains("pzv.jp/p.html?");
}

}  // namespace

std::string_view find_link(std::string_view line) {
  // Every link has one of these, if only in "#/play/", and few rows have.
  if (line.find_first_of("?=x%y") == std::string_view::npos) return {};
  // A comment may name a grid's source.
  if (const auto start = trimmed(line);
      start.starts_with("//") || (start.starts_with('#') && !start.starts_with(play_route)))
    return {};
  while (!line.empty()) {
    const std::string_view word = line.substr(0, line.find_first_of(" \t\r\n\"';,<>()"));
    if (word.size() > 6 && is_link(word)) return word;
    line.remove_prefix(std::min(word.size() + 1, line.size()));
  }
  return {};
}

bool is_web_address(std::string_view text) {
  text = trimmed(text, " \t\r\",;<>");
  const std::string_view host = text.substr(0, text.find('/'));
  const std::string_view domain = host.substr(host.rfind('.') + 1);
  const bool has_host = host != text && domain.size() > 1 && domain.size() + 1 < host.size() &&
                        made_of(domain, "abcdefghijklmnopqrstuvwxyz");
  return !text.contains(" ") && (has_host || text.contains("://"));
}

Result<AnyAttempt> read_link(std::string_view escaped) {
  const std::string whole = percent_decoded(escaped);
  const std::string_view line = whole;
  const std::string_view link = find_link(line);
  if (link.empty())
    return fail(ErrorCode::unreadable,
                "column 1: this web address holds no puzzle, and Addend fetches nothing. If it is "
                "shortened, open it in a browser and copy the full puzz.link or Penpa+ address. If "
                "it is a page or a file, copy the grid from it.");
  const auto column = [&](std::string_view part) { return part.data() - line.data() + 1; };
  if (const auto part = puzzlink_part(link))
    return kakuro::read_puzzlink(*part, column(*part)).transform([](const auto& puzzle) {
      return kakuro::Attempt{puzzle};
    });

  Result<AnyAttempt> read =
      fail(ErrorCode::unreadable,
           "this link is to another kind of puzzle. Expected \"kakuro\" after the \"?\".");
  if (const auto code = own_code(link))
    read = read_code(trimmed(*code, "."));
  else if (const auto data = penpa_part(link))
    read = kakuro::read_penpa(*data);
  else if (const auto file = pzprv3_part(line))
    read = kakuro::read_pzprv3({"pzprv3" + std::string(*file)});
  if (!read) read.error().message.insert(0, fmt::format("column {}: ", column(link)));
  return read;
}

std::string write_link(const AnyAttempt& attempt, std::string_view site) {
  return fmt::format("{}{}{}", site.empty() ? "addend:" : site.substr(0, site.find('#')),
                     play_route, write_code(attempt));
}

}  // namespace addend
