#include "options/command_line.hpp"

namespace addend::cli {
namespace {

void add_look(CommandLine& line, CLI::App& app, draw::Style& style, const char* about_output) {
  add_inputs(line, app);
  add_text(app, "-o,--output", "FILE", about_output, line.arguments.output)->required();
  add_choice(app, "--style", "STYLE", " (default: grey)", style, draw::styles);
}

void add_render(CommandLine& line) {
  Arguments& arguments = line.arguments;
  CLI::App& app =
      line.add_command(line.app, "render", render, "Draw puzzles as SVG, PNG or PDF", R"(
  addend render puzzle.txt -o puzzle.svg
  addend render batch.jsonl -o answer.png --answer --width 1200      answer-001.png, ...)");
  add_look(line, app, arguments.render.look.style,
           "Ends in .svg, .png or .pdf; - is standard output. A batch gets a numbered file for "
           "each puzzle");
  add_choice(app, "--to", "FORMAT", ", for standard output (default: svg)", arguments.picture,
             pictures);
  app.add_flag("--answer", arguments.render.answer, "Fill in the answer");
  add_text(app, "--title", "TEXT", "A heading above the grid", arguments.render.title);
  add_number(app, "--cell", arguments.render.cell, operations::Render::least_cell,
             operations::Render::most_cell, "A cell's side in millimetres (default: 10)");
  const auto pixels = [](std::string_view text) {
    const auto number = to_number(text);
    return number > 0 ? number : std::nullopt;
  };
  add_parsed(app, "--width,--size", "PIXELS", "A PNG's width", arguments.width,
             "a number of pixels", pixels);
  add_parsed(app, "--dpi", "N", "A PNG's resolution (default: 300)", arguments.dpi, "dots an inch",
             pixels)
      ->excludes("--width");
}

void add_parts(CommandLine& line, CLI::App& app) {
  using print::Parts;
  const auto add = [&](const std::string& flag, bool Parts::* part, bool wanted,
                       const char* about) {
    app.add_flag_callback(
           flag, [&line, part, wanted] { line.arguments.book.parts.emplace_back(part, wanted); },
           about)
        ->group("Parts");
  };
  app.add_flag("--worksheet", line.arguments.book.worksheet,
               "Only the puzzles, under the title and a line for a name")
      ->group("Parts");
  add("--answers", &Parts::answers, true, "Add the answers to a worksheet");
  add("--name-line", &Parts::name_line, true, "Head each page with a line for a name");
  add("--no-name-line", &Parts::name_line, false, "Leave out a worksheet's line for a name");
  add("--no-title-page", &Parts::title_page, false, "Leave out the title page");
  add("--no-copyright", &Parts::copyright, false, "Leave out the copyright page");
  add("--no-contents", &Parts::contents, false, "Leave out the contents");
  add("--no-rules", &Parts::rules, false, "Leave out the rules");
  add("--no-sections", &Parts::sections, false, "Keep the input's order, with no dividing pages");
  add("--no-levels", &Parts::levels, false, "Leave out each puzzle's level");
  add("--no-page-numbers", &Parts::page_numbers, false, "Leave out the page numbers");
  add("--no-answers", &Parts::answers, false, "Leave out the answers");
}

void add_book(CommandLine& line) {
  print::BookOptions& options = line.arguments.book.options;
  CLI::App& app =
      line.add_command(line.app, "book", book, "Typeset a puzzle book or a worksheet as a PDF", R"(
  addend generate kakuro --level easy,medium,hard --count 210 --json | addend book - -o book.pdf
  addend book batch.jsonl -o book.pdf --paper 6x9 --title "Rainy Day Kakuro"
  addend book puzzle.txt -o sheet.pdf --paper a4 --worksheet)");
  add_look(line, app, options.style, "The PDF to write; - is standard output");
  add_choice(app, "--paper", "PAPER", " (default: 8.5x11)", options.paper, print::papers);
  add_number(app, "--per-page", options.per_page, 1, 6,
             "1, 2 (default), 4 or 6 puzzles to a page; a large one gets more room");
  app.add_flag("--large-print", options.large_print, "No type under 16 points");
  add_number(app, "--first-number", options.first_number, 0, print::highest_first_number,
             "The first puzzle's number (default: 1)");
  add_text(app, "--title", "TEXT", "The title (default: the games' names)", options.title);
  add_text(app, "--subtitle", "TEXT", "Under the title (default: the count and the levels)",
           options.subtitle);
  add_text(app, "--author", "TEXT", "For the title and copyright pages", options.author);
  add_text(app, "--copyright", "TEXT", "The notice (default: the author's)", options.copyright);
  add_text(app, "--isbn", "TEXT", "For the copyright page", options.isbn);
  add_text(app, "--rules", "FILE", "Your own text for the page of rules",
           line.arguments.rules_file);
  add_text(app, "--qr", "URL", "Add codes that open each puzzle in the web app at this address",
           line.arguments.site);
  add_parts(line, app);
}

}  // namespace

void add_printing_commands(CommandLine& line) {
  add_render(line);
  add_book(line);
}

}  // namespace addend::cli
