#include "kakuro_wish.hpp"

#include <fmt/format.h>
#include <unistd.h>

#include "addend/formats.hpp"
#include "inputs.hpp"

namespace addend::cli {
namespace {

auto read_file_with(const std::string& path, auto read) {
  return read_small_file(path).and_then(read).transform_error([&](Error error) {
    error.message.insert(0, (path == "-" ? "standard input" : printable(path)) + ": ");
    return error;
  });
}

Result<void> add_shape(const std::string& shape, kakuro::GenerateOptions& options) {
  for (const kakuro::Shape known : kakuro::shapes)
    if (name(known) == lowered(shape)) options.shape = known;
  options.size = kakuro::usual_size_of_a_shape;
  if (options.shape) return {};
  if (shape != "-" && access(shape.c_str(), F_OK) != 0)
    return fail(
        ErrorCode::bad_option,
        fmt::format("--shape: expected round, diamond, heart, ring or a file, but found {}.",
                    excerpt(shape)));
  return read_file_with(shape, read_shape).transform([&](const kakuro::Puzzle& outline) {
    options.outline = outline;
    options.size = outline.size;
  });
}

Result<KakuroWish> wish_for_layouts(const std::string& path,
                                    const kakuro::GenerateOptions& options) {
  KakuroWish wish;
  Inputs inputs({path});
  while (const auto source = inputs.next()) {
    const Entry entry = source->read({}, {.game = Game::kakuro, .insisted = false});
    if (!entry.content) return fail(entry.content.error());
    const std::string& title = wish.titles.emplace_back(source->title(entry));
    const auto* attempt = std::get_if<kakuro::Attempt>(&*entry.content);
    if (attempt == nullptr)
      return fail(ErrorCode::unreadable, title + ": this is a Trails board, not a layout.");
    if (has_givens(with_entries_given(*attempt)) && wish.warnings.err.empty())
      wish.warnings.warn(title +
                         ": --layout takes only the pattern. To keep its digits, use --draft.");
    wish.in_turn.emplace_back(options).layout = attempt->puzzle;
  }
  return wish;
}

}  // namespace

Result<KakuroWish> kakuro_wish(const Arguments& arguments) {
  kakuro::GenerateOptions options = arguments.kakuro_options;
  if (arguments.layout) return wish_for_layouts(*arguments.layout, options);
  if (arguments.shape)
    if (const auto added = add_shape(*arguments.shape, options); !added) return fail(added.error());
  if (arguments.draft) {
    const auto draft = read_file_with(*arguments.draft, read_draft);
    if (!draft) return fail(draft.error());
    options.draft = *draft;
    options.insists_on_level = !arguments.levels.empty();
  }
  return KakuroWish{{options}, {""}};
}

}  // namespace addend::cli
