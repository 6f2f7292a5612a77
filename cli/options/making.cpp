#include "options/command_line.hpp"

namespace addend::cli {
namespace {

std::optional<std::vector<std::optional<Level>>> parse_levels(std::string_view text) {
  std::vector<std::optional<Level>> found;
  for (const std::string_view word : split(text, ',')) {
    found.push_back(named(levels)(trimmed(word)));
    if (!found.back() && text != "any") return std::nullopt;
  }
  return found;
}

std::optional<std::vector<Size>> parse_sizes(std::string_view text) {
  std::vector<Size> sizes;
  for (const std::string_view word : split(text, ',')) {
    const auto size = read_size(trimmed(word));
    if (!size) return std::nullopt;
    sizes.push_back(*size);
  }
  return sizes;
}

void add_series_options(CommandLine& line, CLI::App& app, const std::string& about_size) {
  add_parsed(app, "--size", "RxC",
             (about_size + "; a list such as 7x7,9x9 rises through the batch").c_str(),
             line.arguments.sizes, "rows x columns, such as 9x12, or a list of them", parse_sizes);
  add_parsed(app, "--level", "LEVEL",
             "easy, medium (default), hard, expert, master or any; a list such as "
             "easy,medium,hard rises through the batch",
             line.arguments.levels, "easy, medium, hard, expert, master, a list of them, or any",
             parse_levels);
  add_text(app, "--seed", "TEXT",
           "Any text; the same seed makes the same puzzles (default: random)", line.arguments.seed);
  constexpr std::uint64_t most = std::uint64_t{1} << 52;
  add_number(app, "--count", line.arguments.count, std::uint64_t{1}, most,
             "How many to make (default: 1)");
  add_number(app, "--start", line.arguments.start, std::uint64_t{0}, most,
             "Begin with this puzzle of the seed's series (default: 0)");
  add_text(app, "--exclude", "FILE",
           "Leave out the puzzles in FILE, and their near twins; may be repeated",
           line.arguments.excluded)
      ->allow_extra_args(false);
  add_batch_options(line, app);
}

void add_generate_kakuro(CommandLine& line, CLI::App& generate) {
  CLI::App& app = line.add_command(generate, "kakuro", generate_kakuro, "Make Kakuro", R"(
  addend generate kakuro --size 9x9 --level hard
  addend generate kakuro --size 12x12 --level easy,medium,hard --count 90 --json > book.jsonl
  addend generate kakuro --shape heart --size 16x16 --level easy
  addend generate kakuro --size 5x5 --level easy --max-sum 10
  addend generate kakuro --draft birthday.txt)");
  add_series_options(line, app,
                     "Rows x columns, with the black top row and left column: 3x3, 4x4, or 5x5 to "
                     "128x128 (default: 12x12)");
  kakuro::GenerateOptions& options = line.arguments.kakuro_options;
  auto* symmetry = add_choice(app, "--symmetry", "KIND",
                              " (default: half-turn, or what a shape or a draft allows)",
                              options.symmetry, kakuro::symmetries);
  auto* max_run = add_parsed(app, "--max-run", "2..9", "The longest run (default: 9)",
                             options.max_run, "2 to 9", to_number<int>);
  add_parsed(app, "--max-sum", "10..45", "The highest sum, such as 10 or 20 for children",
             options.max_sum, "10 to 45", to_number<int>);
  add_parsed(app, "--givens", "PERCENT|minimal",
             "Fill in this share of the cells; or allow givens that are each needed for one answer",
             options.percent_given, "a percentage, or minimal", [&options](std::string_view text) {
               options.minimal_givens = text == "minimal";
               return to_number<std::uint8_t>(options.minimal_givens ? "0" : trimmed(text, "%"));
             });
  auto* shape = add_text(app, "--shape", "SHAPE",
                         "round, diamond, heart, ring, or a file that draws an outline (default "
                         "size: 13x13, or the file's)",
                         line.arguments.shape);
  auto* draft =
      add_text(
          app, "--draft", "FILE",
          "Finish the puzzle in FILE: its sums and digits stay, and ? may become black or white",
          line.arguments.draft)
          ->excludes("--size");
  add_text(app, "--layout", "FILE", "Fill the black and white patterns in FILE, in turn",
           line.arguments.layout)
      ->excludes("--size")
      ->excludes(symmetry)
      ->excludes(max_run)
      ->excludes(shape)
      ->excludes(draft);
}

void add_generate(CommandLine& line) {
  CLI::App& generate =
      *line.app.add_subcommand("generate", "Make puzzles that have exactly one answer");
  generate.require_subcommand(1);
  add_generate_kakuro(line, generate);
  CLI::App& app = line.add_command(generate, "trails", generate_trails, "Make Trails boards", R"(
  addend generate trails --level hard
  addend generate trails --size 6x8 --target 15 --count 10 --json
  addend generate trails --size 4x4 --target 10 --min-length 2 --level easy)");
  add_series_options(line, app, "Rows x columns, 4x4 to 10x10 (default: 7x7)");
  add_rules(line, app);
}

void add_daily(CommandLine& line) {
  CLI::App& app = line.add_command(line.app, "daily", daily,
                                   "Give a day's puzzle; the day turns at 08:00 in New York", R"(
  addend daily trails
  addend daily kakuro --date 2027-03-14 --json)");
  add_choice(app, "GAME", "", "", line.arguments.game, games)->required();
  add_text(app, "--date", "DATE", "Any date from 2026-01-01 (default: today's puzzle)",
           line.arguments.date);
  add_text(app, "--at", "TIME", "The puzzle that is newest at a time, such as 2027-03-14T11:59:00Z",
           line.arguments.at)
      ->excludes("--date");
}

}  // namespace

void add_making_commands(CommandLine& line) {
  add_generate(line);
  add_daily(line);
  line.add_command(line.app, "offers", offers, "List the sizes and levels that can be made",
                   "\n  addend offers");
}

}  // namespace addend::cli
