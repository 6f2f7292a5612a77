#include <fmt/format.h>

#include <filesystem>

#include "paper/cairo.hpp"
#include "report.hpp"

namespace addend::cli {
namespace {

Result<std::string> write_picture(const Arguments& arguments, const draw::Drawing& drawing,
                                  Picture kind) {
  if (kind == Picture::svg) return write_svg(drawing);
  if (kind == Picture::pdf)
    return write_pdf(1, [&](int /*page*/) { return drawing; }, arguments.render.title);
  return write_png(drawing, arguments.width ? *arguments.width / drawing.width
                                            : arguments.dpi.value_or(300) / 72.0);
}

Result<Picture> kind_of_picture(const Arguments& arguments, std::string_view ending) {
  for (const Picture kind : pictures) {
    if (lowered(ending) != fmt::format(".{}", name(kind))) continue;
    if (arguments.picture.value_or(kind) == kind) return kind;
    return fail(ErrorCode::bad_option, fmt::format("--to is {}, but --output ends in {}.",
                                                   name(*arguments.picture), ending));
  }
  if (is_standard_output(arguments.output)) return arguments.picture.value_or(Picture::svg);
  return fail(ErrorCode::bad_option, "--output must end in .svg, .png or .pdf, or be -.");
}

}  // namespace

Exit render(const Arguments& arguments) {
  const bool piped = is_standard_output(arguments.output);
  if (piped) send_files_to_standard_output();
  const std::string ending = std::filesystem::path(arguments.output).extension();
  const auto kind = kind_of_picture(arguments, ending);
  if (!kind) return refuse(arguments, kind.error());
  const auto sound = arguments.render.check().and_then(
      [&] { return kind == Picture::svg ? Result<void>() : check_takes_bytes(arguments.output); });
  if (!sound) return refuse(arguments, sound.error());

  Inputs inputs(arguments.inputs);
  const bool alone = inputs.has_just_one();
  if (piped && !alone)
    return refuse(arguments, {ErrorCode::bad_option,
                              "Standard output takes one picture. For a batch, name an --output."});

  operations::Render render = arguments.render;
  render.budget = arguments.work();
  const ReadFiles read_files(arguments.inputs);
  const std::string stem = arguments.output.substr(0, arguments.output.size() - ending.size());
  const auto draw_one = [&](const AnyAttempt& attempt, Report& report, std::uint64_t index) {
    const std::string path =
        alone ? arguments.output : fmt::format("{}-{:03}{}", stem, index + 1, ending);
    if (const auto harmless = read_files.check_output(path); !harmless)
      return report.fail(harmless.error());
    const auto drawing = render(attempt);
    if (!drawing) return report.fail(drawing.error());
    auto bytes = write_picture(arguments, *drawing, *kind);
    if (!bytes) return report.fail(bytes.error());
    report.save({path, std::move(*bytes)});
    if (report.wants_json()) return report.say(operations::reply(*drawing).add("file", path));
    if (!piped) report.say_text(fmt::format("{}: {}\n", report.title(), printable(path)));
  };
  return for_each_entry(arguments, inputs, draw_one);
}

}  // namespace addend::cli
