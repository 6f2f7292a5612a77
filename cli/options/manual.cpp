#include <fmt/format.h>

#include "options/command_line.hpp"

namespace addend::cli {
namespace {

// Each command that can be run or has commands of its own, with the words that lead to it.
void for_each_command(const CLI::App& app, const std::string& words,
                      const std::function<void(const CLI::App&, const std::string&)>& visit) {
  visit(app, words);
  for (const CLI::App* command :
       app.get_subcommands([](const CLI::App* one) { return !one->get_group().empty(); }))
    for_each_command(*command, words + ' ' + command->get_name(), visit);
}

std::string roff(std::string_view text) {
  std::string safe = "\\&";
  for (const char letter : text)
    safe += letter == '\\'   ? "\\e"
            : letter == '-'  ? "\\-"
            : letter == '\n' ? "\n\\&"
                             : std::string(1, letter);
  return safe;
}

}  // namespace

std::string man_page(const CLI::App& app) {
  std::string page = fmt::format(
      ".TH ADDEND 1 \"\" \"addend {}\"\n.SH NAME\naddend \\- Kakuro and Trails puzzles\n",
      ADDEND_VERSION);
  for_each_command(app, "addend", [&](const CLI::App& command, const std::string& words) {
    page += fmt::format(".SH \"{}\"\n{}\n", &command == &app ? "DESCRIPTION" : words,
                        roff(command.get_description()));
    for (const CLI::Option* option : command.get_options())
      if (option != command.get_help_ptr())
        page += fmt::format(".TP\n\\fB{}\\fR {}\n{}\n",
                            roff(option->get_name(true, option->nonpositional())),
                            option->get_positional() ? "" : roff(option->get_type_name()),
                            roff(option->get_description()));
    page += fmt::format(".PP\n.nf\n{}\n.fi\n", roff(command.get_footer()));
  });
  return page;
}

std::string completions(const CLI::App& app) {
  std::string cases;
  for_each_command(app, "addend", [&](const CLI::App& command, const std::string& words) {
    std::string offered;
    for (const CLI::App* next :
         command.get_subcommands([](const CLI::App* one) { return !one->get_group().empty(); }))
      offered += next->get_name() + ' ';
    const bool has_commands = !offered.empty();
    for (const CLI::Option* option : command.get_options())
      for (const std::string& flag : option->get_lnames()) offered += "--" + flag + ' ';
    // The longest match must come first. An empty word is more often a file than an option.
    cases.insert(0, fmt::format("    \"{} \"*) {}words='{}' ;;\n", words,
                                has_commands ? "" : "[[ $typed == -* ]] && ", offered));
  });
  return fmt::format(R"sh(# For bash, and for zsh with: source <(addend completions)
[[ -z ${{ZSH_VERSION-}} ]] || {{ autoload -U +X bashcompinit && bashcompinit; }}
_addend_words() {{
  local typed=${{COMP_WORDS[COMP_CWORD]}} words=
  case "addend ${{COMP_WORDS[*]:1:$((COMP_CWORD - 1))}} " in
{}  esac
  COMPREPLY=($(compgen -W "$words" -- "$typed"))
}}
complete -o default -F _addend_words addend
)sh",
                     cases);
}

}  // namespace addend::cli
