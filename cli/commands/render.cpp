#include <fmt/format.h>

#include <filesystem>

#include "addend/any_answer.hpp"
#include "addend/draw/font.hpp"
#include "addend/draw/svg.hpp"
#include "paper/cairo.hpp"
#include "report.hpp"

namespace addend::cli {
namespace {

Result<std::string> write_picture(const Arguments& arguments, const AnyAttempt& attempt,
                                  std::string_view kind) {
  draw::Drawing drawing =
      draw::picture(attempt, {.style = arguments.book.style}, arguments.book.title,
                    arguments.cell_millimetres * 72 / 25.4);
  if (kind == ".svg") return write_svg(drawing);
  if (kind == ".pdf")
    return write_pdf(1, [&](int /*page*/) { return drawing; }, arguments.book.title);
  return write_png(drawing, arguments.width ? *arguments.width / drawing.width
                                            : arguments.dpi.value_or(300) / 72.0);
}

}  // namespace

Exit render(const Arguments& arguments) {
  const std::string ending = std::filesystem::path(arguments.output).extension();
  const std::string kind = lowered(ending);
  if (kind != ".svg" && kind != ".png" && kind != ".pdf")
    return refuse(arguments, {ErrorCode::bad_option, "--output must end in .svg, .png or .pdf."});
  if (const auto fits = draw::check_printable(arguments.book.title, "title", 4); !fits)
    return refuse(arguments, fits.error());

  const std::string stem = arguments.output.substr(0, arguments.output.size() - ending.size());
  const auto draw_one = [&](const AnyAttempt& attempt, Report& report, Place place) {
    auto bytes = (arguments.with_answer ? with_answer(attempt, arguments.work()) : attempt)
                     .and_then([&](const AnyAttempt& shown) {
                       return write_picture(arguments, shown, kind);
                     });
    if (!bytes) return report.fail(bytes.error());
    const std::string path =
        place.alone ? arguments.output : fmt::format("{}-{:03}{}", stem, place.index + 1, ending);
    report.save({path, std::move(*bytes)});
    if (report.wants_json()) return report.say({{"file", path}});
    report.say_text(fmt::format("{}: {}\n", report.title(), printable(path)));
  };
  return for_each_entry(arguments, draw_one, true);
}

}  // namespace addend::cli
