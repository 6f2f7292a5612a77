#include <CLI/CLI.hpp>
#include <algorithm>

#include "addend/core/text.hpp"
#include "arguments.hpp"

namespace addend::cli {
namespace {

// Declares the commands. This is the only file that includes CLI11, which is slow to compile.
class CommandLine {
 public:
  CommandLine() {
    app_.set_version_flag("--version", "addend " ADDEND_VERSION);
    app_.require_subcommand(0, 1);
    app_.footer(R"(Examples:
  addend generate kakuro --size 9x9 --level hard
  addend daily trails
  addend solve puzzle.txt
  addend combos 3 24

"addend COMMAND --help" has each command's options and more examples.
Exit status: 0 done; 1 not one answer, or cannot be made; 2 bad input or usage.)");
    add_solve();
    add_reasoning();
    add_generate();
    add_daily();
    add_command(app_, "offers", offers, "List the sizes and levels that can be made",
                "\n  addend offers");
    add_combos();
    add_convert();
  }

  Exit run(int argc, char** argv) {
    try {
      app_.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
      return app_.exit(error) == 0 ? Exit::done : Exit::bad_input;
    }
    if (chosen_ == nullptr) return print({.err = app_.help(), .exit = Exit::bad_input});
    return chosen_(arguments_);
  }

 private:
  using Command = Exit (*)(const Arguments&);

  CLI::App& add_command(CLI::App& parent, const char* name, Command command, const char* about,
                        const std::string& examples) {
    CLI::App& app = *parent.add_subcommand(name, about);
    app.callback([this, command] { chosen_ = command; });
    app.footer("Examples:" + examples);
    app.add_flag("--json", arguments_.json, "Print one line of JSON for each result");
    return app;
  }

  template <class Number>
  static CLI::Option* add_number(CLI::App& app, const char* name, Number& number, Number least,
                                 Number most, const char* about) {
    return add_parsed(
        app, name, "N", about, number,
        "a whole number from " + std::to_string(least) + " to " + std::to_string(most),
        [=](std::string_view text) {
          const auto value = to_number<Number>(text);
          return value && *value >= least && *value <= most ? value : std::nullopt;
        });
  }

  // An option that `parse` reads, giving nothing if the text is not what is `wanted`.
  template <class Value, class Parse>
  static CLI::Option* add_parsed(CLI::App& app, const char* name, const char* shape,
                                 const char* about, Value& value, const std::string& wanted,
                                 Parse parse) {
    const auto store = [=, &value](const std::string& text) {
      const auto parsed = parse(lowered(text));
      if (!parsed)
        throw CLI::ValidationError(name, "expected " + wanted + ", but found " + excerpt(text));
      value = *parsed;
    };
    return app.add_option_function<std::string>(name, store, about)->type_name(shape);
  }

  void add_batch_options(CLI::App& app) {
    add_number(app, "-j,--jobs", arguments_.jobs, 1U, 1024U, "Threads to use (default: all cores)");
    add_parsed(app, "--budget", "N",
               "Work allowed for one puzzle (default: 400000000, about ten seconds)",
               arguments_.budget, "a whole number", [](std::string_view text) {
                 const auto work = to_number<Work>(text);
                 return work >= 0 ? work : std::nullopt;
               });
  }

  void add_rules(CLI::App& app) {
    add_number(app, "--target", arguments_.rules.target, 1, trails::highest_target,
               "What a Trails line adds up to (default: 18)");
    add_number(app, "--min-length", arguments_.rules.min_length, 1, trails::most_cells,
               "The fewest cells in a Trails line (default: 3)");
  }

  void add_inputs(CLI::App& app) {
    app.add_option("INPUT", arguments_.inputs, "Files with one puzzle or many; - is standard input")
        ->required()
        ->type_name("");
    add_rules(app);
    add_batch_options(app);
  }

  void add_solve() {
    CLI::App& app = add_command(app_, "solve", solve,
                                "Find a puzzle's answer, and say if it is the only one", R"(
  addend solve puzzle.txt
  addend solve drafts.jsonl --count-answers --limit 1000 --json

A text grid has . for white, # for black, and sums as DOWN\ACROSS:
  #   4\  3\
  \3  .   .
  \4  .   .)");
    add_inputs(app);
    app.add_flag("--count-answers", arguments_.count_answers, "Count the answers");
    add_number(app, "--limit", arguments_.limit, std::uint64_t{1}, UINT64_MAX,
               "Count no further than this (default: 1000000)")
        ->each([this](const std::string&) { arguments_.count_answers = true; });
    app.add_flag("--timing", arguments_.timing, "Report the engine's time for each puzzle");
  }

  template <class Choices>
  static auto named(const Choices& choices) {
    return [&choices](std::string_view text) {
      const auto found = std::ranges::find(choices, text, [](auto choice) { return name(choice); });
      return found == choices.end() ? std::nullopt : std::optional(*found);
    };
  }

  static std::optional<std::vector<std::optional<Level>>> parse_levels(std::string_view text) {
    std::vector<std::optional<Level>> found;
    for (const std::string_view word : split(text, ',')) {
      found.push_back(named(levels)(trimmed(word)));
      if (!found.back() && text != "any") return std::nullopt;
    }
    std::ranges::sort(found);
    return found;
  }

  static std::optional<int> parse_givens(std::string_view text) {
    if (text == "minimal") return -1;
    return to_number<std::uint8_t>(trimmed(text, "%"));
  }

  void add_daily() {
    CLI::App& app = add_command(app_, "daily", daily,
                                "Give a day's puzzle; the day turns at 08:00 in New York", R"(
  addend daily trails
  addend daily kakuro --date 2027-03-14 --json)");
    app.add_option("GAME", arguments_.game)
        ->required()
        ->type_name("")
        ->transform(CLI::IsMember({"kakuro", "trails"}, CLI::ignore_case));
    app.add_option("--date", arguments_.date, "Any date from 2026-01-01 (default: today's puzzle)")
        ->type_name("DATE");
    app.add_option("--at", arguments_.at,
                   "The puzzle that is newest at a time, such as 2027-03-14T11:59:00Z")
        ->type_name("TIME")
        ->excludes("--date");
  }

  void add_reasoning() {
    add_inputs(add_command(app_, "check", check,
                           "Say what is wrong with a puzzle, and what repairs it", R"(
  addend check copied.txt)"));
    add_inputs(add_command(app_, "hint", hint, "Give the easiest next step, and its reason", R"(
  addend hint puzzle.txt
  addend hint position.json --json      with "entries", "notes" and "last_move")"));
    add_inputs(add_command(app_, "explain", explain, "Walk through a puzzle step by step", R"(
  addend explain puzzle.txt
  addend generate kakuro --size 7x7 --level hard --json | addend explain -)"));
    add_inputs(add_command(app_, "grade", grade, "Give a puzzle's level and score", R"(
  addend grade puzzle.txt
  addend grade book.jsonl --json)"));
  }

  void add_series_options(CLI::App& app, const char* about_size) {
    add_parsed(app, "--size", "RxC", about_size, arguments_.size, "rows x columns, such as 9x12",
               read_size);
    add_parsed(app, "--level", "LEVEL",
               "easy, medium (default), hard, expert, master or any; a list such as "
               "easy,medium,hard rises through the batch",
               arguments_.levels, "easy, medium, hard, expert, master, a list of them, or any",
               parse_levels);
    app.add_option("--seed", arguments_.seed,
                   "Any text; the same seed makes the same puzzles (default: random)")
        ->type_name("TEXT");
    constexpr std::uint64_t most = std::uint64_t{1} << 52;
    add_number(app, "--count", arguments_.count, std::uint64_t{1}, most,
               "How many to make (default: 1)");
    add_number(app, "--start", arguments_.start, std::uint64_t{0}, most,
               "Begin with this puzzle of the seed's series (default: 0)");
    add_batch_options(app);
  }

  void add_generate() {
    CLI::App& generate =
        *app_.add_subcommand("generate", "Make puzzles that have exactly one answer");
    generate.require_subcommand(1);
    add_generate_kakuro(generate);
    CLI::App& app = add_command(generate, "trails", generate_trails, "Make Trails boards", R"(
  addend generate trails --level hard
  addend generate trails --size 6x8 --target 15 --count 10 --json)");
    add_series_options(app, "Rows x columns, 5x5 to 10x10 (default: 7x7)");
    add_rules(app);
  }

  void add_generate_kakuro(CLI::App& generate) {
    CLI::App& app = add_command(generate, "kakuro", generate_kakuro, "Make Kakuro", R"(
  addend generate kakuro --size 9x9 --level hard
  addend generate kakuro --size 12x12 --level easy,medium,hard --count 90 --json > book.jsonl
  addend generate kakuro --layout heart.txt --givens minimal)");
    add_series_options(app,
                       "Rows x columns, with the black top row and left column: 4x4, or 5x5 to "
                       "128x128 (default: 12x12)");
    auto* symmetry =
        add_parsed(app, "--symmetry", "KIND", "half-turn (default), mirror or none",
                   arguments_.symmetry, "half-turn, mirror or none", named(kakuro::symmetries));
    auto* max_run = add_parsed(app, "--max-run", "4..9", "The longest run", arguments_.max_run,
                               "4 to 9", to_number<int>);
    add_parsed(
        app, "--givens", "PERCENT|minimal",
        "Fill in this share of the cells; or allow givens that are each needed for one answer",
        arguments_.percent_given, "a percentage, or minimal", parse_givens);
    app.add_option("--layout", arguments_.layout,
                   "Fill the black and white patterns in FILE, in turn")
        ->type_name("FILE")
        ->excludes("--size")
        ->excludes(symmetry)
        ->excludes(max_run);
  }

  static std::optional<kakuro::Digits> parse_digits(std::string_view text) {
    if (!made_of(text, "123456789, ")) return std::nullopt;
    kakuro::Digits digits;
    for (const char letter : text)
      if (is_digit(letter)) digits |= kakuro::Digits::only(letter - '0');
    return digits;
  }

  void add_combos() {
    CLI::App& app = add_command(app_, "combos", combos, "List the digit sets that make a sum", R"(
  addend combos 3 24
  addend combos 4 20 --with 7 --without 1,2)");
    add_number(app, "LENGTH", arguments_.length, 1, 9, "Cells in the run")->required();
    add_number(app, "SUM", arguments_.sum, 1, 99, "What they add up to")->required();
    add_parsed(app, "--with", "DIGITS", "Only sets with all of these", arguments_.with,
               "digits 1 to 9", parse_digits);
    add_parsed(app, "--without", "DIGITS", "Only sets with none of these", arguments_.without,
               "digits 1 to 9", parse_digits);
  }

  void add_convert() {
    CLI::App& app = add_command(app_, "convert", convert, "Write puzzles in another format", R"(
  addend convert puzzle.txt --to json
  addend convert batch.jsonl --to text)");
    add_inputs(app);
    app.add_option("--to", arguments_.format, "The format to write")
        ->required()
        ->transform(CLI::IsMember({"text", "json"}, CLI::ignore_case));
  }

  CLI::App app_{"Addend solves, explains, grades and makes sum puzzles.", "addend"};
  Arguments arguments_;
  Command chosen_ = nullptr;
};

}  // namespace
}  // namespace addend::cli

int main(int argc, char** argv) {
  using namespace addend::cli;
  start_output();
  try {
    return static_cast<int>(CommandLine().run(argc, argv));
  } catch (const std::exception& error) {
    std::fprintf(stderr, "addend: %s\n", error.what());
    return static_cast<int>(Exit::not_made);
  }
}
