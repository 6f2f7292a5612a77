#include "options/command_line.hpp"

namespace addend::cli {

CLI::App& CommandLine::add_command(CLI::App& parent, const char* name, Command command,
                                   const char* about, const std::string& examples) {
  CLI::App& added = *parent.add_subcommand(name, about);
  added.callback([this, command] { chosen = command; });
  added.footer("Examples:" + examples);
  added.add_flag("--json", arguments.json, "Print one line of JSON for each result");
  return added;
}

void add_batch_options(CommandLine& line, CLI::App& app) {
  add_number(app, "-j,--jobs", line.arguments.jobs, 1U, 1024U,
             "Threads to use (default: all cores)");
  add_parsed(app, "--budget", "N",
             "Work allowed for one puzzle (default: 400000000, about ten seconds)",
             line.arguments.budget, "a whole number", [](std::string_view text) {
               const auto work = to_number<Work>(text);
               return work >= 0 ? work : std::nullopt;
             });
}

void add_rules(CommandLine& line, CLI::App& app) {
  add_number(app, "--target", line.arguments.rules.target, 1, trails::highest_target,
             "What a Trails line adds up to (default: 18)");
  add_number(app, "--min-length", line.arguments.rules.min_length, 1, trails::most_cells,
             "The fewest cells in a Trails line (default: 3)");
}

void add_inputs(CommandLine& line, CLI::App& app) {
  app.add_option("INPUT", line.arguments.inputs,
                 "Files with one puzzle or many, or links; - is standard input")
      ->required()
      ->type_name("");
  add_choice(app, "--game", "GAME", " (default: the game that the input is valid for)",
             line.arguments.game, games);
  add_rules(line, app);
  add_batch_options(line, app);
}

Exit run_command_line(int argc, char** argv) {
  CommandLine line;
  line.app.set_version_flag("--version", "addend " ADDEND_VERSION);
  line.app.require_subcommand(0, 1);
  line.app.footer(R"(Examples:
  addend generate kakuro --size 9x9 --level hard
  addend daily trails
  addend solve puzzle.txt
  addend generate kakuro --level easy,medium,hard --count 210 --json | addend book - -o book.pdf

"addend COMMAND --help" has each command's options and more examples.
Exit status: 0 done; 1 not one answer, or cannot be made; 2 bad input or usage.)");
  add_solving_commands(line);
  add_making_commands(line);
  add_printing_commands(line);
  CLI::App& serve = line.add_command(line.app, "play", play, "Serve the web app on this computer",
                                     "\n  addend play --port 8018");
  add_number(serve, "--port", line.arguments.port, 0, 65535,
             "The port on 127.0.0.1; 0 for any that is free (default: 4518). A browser keeps saves "
             "for each port apart");
  const CLI::App* manual = line.app.add_subcommand("manual", "Print the man page")->group("");
  const CLI::App* complete =
      line.app.add_subcommand("completions", "Print the completions for bash and zsh");

  try {
    line.app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return line.app.exit(error) == 0 ? Exit::done : Exit::bad_input;
  }
  if (manual->parsed()) return deliver({.out = man_page(line.app)});
  if (complete->parsed()) return deliver({.out = completions(line.app)});
  if (line.chosen == nullptr) return deliver({.err = line.app.help(), .exit = Exit::bad_input});
  return line.chosen(line.arguments);
}

}  // namespace addend::cli
