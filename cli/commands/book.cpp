#include <fmt/format.h>

#include <mutex>
#include <qrcodegen/qrcodegen.hpp>

#include "addend/formats/links.hpp"
#include "paper/cairo.hpp"
#include "report.hpp"
#include "show/progress.hpp"

namespace addend::cli {
namespace {

Result<std::vector<std::string>> qr_code(const std::string& link) {
  try {
    const auto code = qrcodegen::QrCode::encodeText(link.c_str(), qrcodegen::QrCode::Ecc::LOW);
    std::vector<std::string> rows(code.getSize());
    for (int row = 0; row < code.getSize(); ++row)
      for (int col = 0; col < code.getSize(); ++col)
        rows[row] += code.getModule(col, row) ? '#' : ' ';
    return rows;
  } catch (const qrcodegen::data_too_long&) {
    return fail(ErrorCode::not_offered, "This puzzle's link is too long for a QR code.");
  }
}

Result<print::BookOptions> book_options(const Arguments& arguments) {
  operations::BookOrder order = arguments.book;
  print::BookOptions& options = order.options;
  if (!arguments.site.empty()) {
    if (!arguments.site.contains("://"))
      return fail(ErrorCode::bad_option,
                  "--qr takes a whole address, such as https://example.org/addend/");
    options.code_for = [&](const AnyAttempt& attempt) {
      return qr_code(write_link(attempt, arguments.site));
    };
  }
  if (arguments.rules_file) {
    options.rules = read_small_file(*arguments.rules_file).value_or("");
    if (options.rules.empty())
      return fail(ErrorCode::unreadable, printable(*arguments.rules_file) +
                                             ": cannot read it, or it is empty or over 1 MB.");
  }
  return order.settled();
}

Result<void> check_output(const Arguments& arguments) {
  std::vector<std::string> inputs = arguments.inputs;
  if (arguments.rules_file) inputs.push_back(*arguments.rules_file);
  return ReadFiles(inputs)
      .check_output(arguments.output)
      .and_then([&] { return check_suits_pdf(arguments.output); })
      .and_then([&] { return check_takes_bytes(arguments.output); });
}

}  // namespace

Exit book(const Arguments& arguments) {
  if (is_standard_output(arguments.output)) send_files_to_standard_output();
  const auto options = check_output(arguments).and_then([&] { return book_options(arguments); });
  if (!options) return refuse(arguments, options.error());

  std::mutex lock;
  std::vector<print::Item> items;
  Inputs inputs(arguments.inputs);
  const Exit proved = for_each_entry(
      arguments, inputs, [&](const AnyAttempt& attempt, Report& report, std::uint64_t index) {
        auto item = print::prove(attempt, arguments.work());
        if (!item) return report.fail(item.error());
        item->name = report.title();
        const std::lock_guard held(lock);
        items.resize(std::max<std::size_t>(items.size(), index + 1));
        items[index] = std::move(*item);
      });
  if (proved != Exit::done)
    return deliver({.err = "addend: no book was written.\n", .exit = proved});

  const std::size_t puzzles = items.size();
  const auto book = operations::typeset_in_order(std::move(items), *options);
  if (!book) return refuse(arguments, book.error());
  const int pages = book->page_count();
  Progress progress(pages);
  auto pdf = write_pdf(
      pages,
      [&](int page) {
        if (page % 256 == 255) progress.show(page);
        return book->page(page);
      },
      book->options().title, options->author);
  progress.hide();
  if (!pdf) return refuse(arguments, pdf.error());

  Output output;
  Report report(arguments, output);
  report.save({arguments.output, std::move(*pdf)});
  if (report.wants_json())
    report.say(operations::reply(*book).add("file", arguments.output));
  else
    report.say_text(fmt::format("{}: {} puzzle{} on {} page{} of {}.\n",
                                shown_name(arguments.output), puzzles, puzzles == 1 ? "" : "s",
                                pages, pages == 1 ? "" : "s", name(options->paper)));
  if (pages > print::most_bound_pages)
    output.warn(fmt::format("print-on-demand services bind at most {} pages, and this book has {}.",
                            print::most_bound_pages, pages));
  return deliver(output);
}

}  // namespace addend::cli
