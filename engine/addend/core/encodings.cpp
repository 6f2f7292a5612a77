#include "addend/core/encodings.hpp"

#include <charconv>

#include "addend/core/text.hpp"

#ifndef __EMSCRIPTEN__
#define ZLIB_CONST
#include <zlib.h>
#endif

namespace addend {

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  while (!text.empty()) {
    unsigned char byte = text[0];
    const bool escaped =
        byte == '%' && text.size() > 2 && made_of(text.substr(1, 2), "0123456789abcdefABCDEF");
    if (escaped) std::from_chars(text.data() + 1, text.data() + 3, byte, 16);
    decoded += static_cast<char>(byte);
    text.remove_prefix(escaped ? 3 : 1);
  }
  return decoded;
}

std::optional<std::string> base64_decoded(std::string_view text) {
  constexpr std::string_view letters =
      "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
  text = trimmed(text, "=");
  if (!made_of(text, letters)) return std::nullopt;
  std::string bytes;
  for (unsigned bits = 0, count = 0; const char letter : text) {
    bits = (bits << 6) | letters.find(letter);
    count += 6;
    if (count >= 8) bytes += static_cast<char>(bits >> (count -= 8));
  }
  return bytes;
}

#ifndef __EMSCRIPTEN__
std::optional<std::string> inflated(std::string_view bytes, std::size_t limit) {
  constexpr unsigned helping = 1 << 14;
  z_stream stream{.next_in = reinterpret_cast<const Bytef*>(bytes.data()),
                  .avail_in = static_cast<uInt>(bytes.size())};
  std::string text;
  int outcome = inflateInit2(&stream, -MAX_WBITS);
  while (outcome == Z_OK && text.size() <= limit) {
    text.resize(stream.total_out + helping);
    stream.next_out = reinterpret_cast<Bytef*>(&text[stream.total_out]);
    stream.avail_out = helping;
    outcome = inflate(&stream, Z_NO_FLUSH);
    text.resize(stream.total_out);
  }
  inflateEnd(&stream);
  return outcome == Z_OK || outcome == Z_STREAM_END ? std::optional(text) : std::nullopt;
}
#endif

}  // namespace addend
