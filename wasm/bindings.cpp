#include <emscripten.h>

#include "addend/core/encodings.hpp"
#include "addend/json/service.hpp"

// clang-format off
EM_JS(int, inflate_into, (const char* bytes, int count, char* room, int most), {
  return Module["inflateInto"](HEAPU8.subarray(bytes, bytes + count), HEAPU8.subarray(room, room + most));
});
// clang-format on

std::optional<std::string> addend::inflated(std::string_view bytes, std::size_t limit) {
  std::string text(limit + 1, '\0');
  const int length = inflate_into(bytes.data(), bytes.size(), text.data(), text.size());
  return length < 0 ? std::nullopt : std::optional(text.substr(0, length));
}

// The result lasts until the next call.
extern "C" EMSCRIPTEN_KEEPALIVE const char* call(const char* method, const char* request) {
  static addend::json::Service service;
  static std::string result;
  result = service.call(method, request);
  return result.c_str();
}
