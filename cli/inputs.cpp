#include "inputs.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstring>

#include "addend/core/text.hpp"
#include "addend/formats/links.hpp"

namespace addend::cli {

Entry Source::read(trails::Rules defaults, GameChoice choice) const {
  Entry entry = read_clipping(clipping, defaults, choice);
  if (!entry.content) entry.content.error().message.insert(0, file + ": ");
  return entry;
}

std::string Source::title(const Entry& entry) const {
  return entry.title(clipping.line == 1 ? file : fmt::format("{}, line {}", file, clipping.line));
}

void Inputs::close() {
  if (file_ > STDIN_FILENO) ::close(file_);
  file_ = -1;
}

Source Inputs::failure(std::string_view why) {
  close();
  return {{.error = Error{ErrorCode::unreadable, std::string(why)}}, name_};
}

std::optional<Source> Inputs::next_at_hand() {
  if (!ahead_.empty()) {
    Source source = std::move(ahead_.front());
    ahead_.pop_front();
    return source;
  }
  auto clipping = splitter_.take();
  if (!clipping) return std::nullopt;
  any_ = true;
  return Source{std::move(*clipping), name_};
}

// Gives a source only at the end of a file, or for a failure.
std::optional<Source> Inputs::read_more() {
  if (file_ < 0) {
    const std::string& name = names_[opened_++];
    if ((!find_link(name).empty() || is_web_address(name)) && access(name.c_str(), F_OK) != 0)
      return Source{{.text = name, .form = Clipping::Form::link}, "link"};
    name_ = name == "-" ? "standard input" : printable(name);
    file_ = name == "-" ? STDIN_FILENO : open(name.c_str(), O_RDONLY);
    if (file_ < 0) return failure(fmt::format("cannot open it ({}).", std::strerror(errno)));
    splitter_ = {};
    any_ = false;
  }
  std::array<char, 1 << 16> bytes;
  const auto count = ::read(file_, bytes.data(), bytes.size());
  if (count < 0) return failure(fmt::format("cannot read it ({}).", std::strerror(errno)));
  splitter_.feed({bytes.data(), static_cast<std::size_t>(count)});
  if (count > 0 && !splitter_.stopped()) return std::nullopt;
  splitter_.finish();
  close();
  if (auto source = next_at_hand()) return source;
  return any_ ? std::nullopt : std::optional(failure("there is no puzzle in it."));
}

bool Inputs::has_just_one() {
  std::deque<Source> first_two;
  for (int count = 0; count < 2; ++count)
    if (auto source = next()) first_two.push_back(std::move(*source));
  ahead_ = std::move(first_two);
  return ahead_.size() == 1;
}

std::optional<Source> Inputs::next() {
  while (true) {
    if (auto source = next_at_hand()) return source;
    if (file_ < 0 && opened_ == names_.size()) return std::nullopt;
    if (auto source = read_more()) return source;
  }
}

}  // namespace addend::cli
