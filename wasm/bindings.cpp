#include <emscripten.h>

#include "addend/core/encodings.hpp"
#include "addend/service/service.hpp"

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

namespace {
std::string message;
}

extern "C" EMSCRIPTEN_KEEPALIVE std::size_t most_bytes() {
  return addend::service::most_request_bytes;
}

// Where to write the next call, as the method's name, a space and the request.
extern "C" EMSCRIPTEN_KEEPALIVE char* make_room(std::size_t bytes) {
  message.resize(bytes);
  return message.data();
}

// Puts the result in its place, and gives its length. `make_room` with that gives its address.
extern "C" EMSCRIPTEN_KEEPALIVE std::size_t call(std::size_t bytes) {
  static addend::service::Service service;
  const std::string_view text(message.data(), bytes);
  const auto space = text.find(' ');
  message = service.call(text.substr(0, space), text.substr(space + 1));
  return message.size();
}
