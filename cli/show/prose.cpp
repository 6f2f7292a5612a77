#include "show/prose.hpp"

#include "addend/core/text.hpp"

namespace addend::cli {

std::string wrapped(std::string_view label, std::string_view text) {
  constexpr std::size_t width = 88;
  std::string lines;
  for (std::string_view rest : split(text, '\n')) {
    const std::size_t indent = rest.find_first_not_of(' ');
    for (rest = trimmed(rest); !rest.empty();) {
      const std::size_t room = width - label.size() - indent;
      const std::size_t end =
          rest.size() <= room ? rest.size() : std::min(rest.rfind(' ', room), rest.size());
      lines += fmt::format("{:<{}}{}\n", lines.empty() ? label : "", label.size() + indent,
                           rest.substr(0, end));
      rest = trimmed(rest.substr(end));
    }
  }
  return lines;
}

std::string verdict(Status status) {
  return std::array{
      "one answer", "more than one answer", "no answer",
      "undecided within the limits of work (--budget) and memory"}[static_cast<int>(status)];
}

std::string level_and_score(Level level, int tenths) {
  return fmt::format("{}, score {}.{}", name(level), tenths / 10, tenths % 10);
}

}  // namespace addend::cli
