#pragma once

// The encodings that other programs' links use.

#include <optional>
#include <string>
#include <string_view>

namespace addend {

// "%2F" as "/". Anything else stays as it is.
std::string percent_decoded(std::string_view text);

std::optional<std::string> base64_decoded(std::string_view text);

// Raw DEFLATE, cut off somewhere past `limit` bytes. Nothing if it is damaged. zlib does it, except
// in WebAssembly, where the bindings bring this function.
std::optional<std::string> inflated(std::string_view bytes, std::size_t limit);

}  // namespace addend
