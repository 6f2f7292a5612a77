#include "report.hpp"

namespace addend::cli {

Exit convert(const Arguments& typed) {
  Arguments arguments = typed;
  const Format format = arguments.format;
  arguments.json |= format == Format::json;
  return for_each_puzzle(arguments, [&](const auto& attempt, Report& report) {
    if (format == Format::json) return report.say(operations::reply(report.entry()));
    const auto written = write_puzzle(attempt, format, arguments.site);
    if (!written) return report.fail(written.error());
    if (!written->loss.empty()) report.warn(written->loss);
    if (report.wants_json()) return report.say(operations::reply(*written));
    report.say_text(written->text);
    if (format != Format::link && format != Format::puzzlink) report.say_text("\n");
  });
}

}  // namespace addend::cli
