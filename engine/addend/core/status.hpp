#pragma once

#include <cstdint>
#include <string_view>

namespace addend {

// How many answers a puzzle has. `unknown` means that the budget ran out first.
enum class Status : std::uint8_t { unique, multiple, none, unknown };

constexpr std::string_view name(Status status) {
  switch (status) {
    case Status::unique: return "unique";
    case Status::multiple: return "multiple";
    case Status::none: return "none";
    case Status::unknown: return "unknown";
  }
  return {};
}

}  // namespace addend
