#pragma once

// The commands and their options. Only this folder includes CLI11, which is slow to compile.

#include <CLI/CLI.hpp>
#include <algorithm>

#include "addend/core/text.hpp"
#include "addend/core/words.hpp"
#include "arguments.hpp"

namespace addend::cli {

struct CommandLine {
  using Command = Exit (*)(const Arguments&);

  CLI::App& add_command(CLI::App& parent, const char* name, Command command, const char* about,
                        const std::string& examples);

  CLI::App app{"Addend solves, explains, grades, makes and prints sum puzzles.", "addend"};
  Arguments arguments;
  Command chosen = nullptr;
};

// An option that `parse` reads, giving nothing if the text is not what is `wanted`.
template <class Value, class Parse>
CLI::Option* add_parsed(CLI::App& app, const char* name, const char* shape, const char* about,
                        Value& value, const std::string& wanted, Parse parse) {
  const auto store = [=, &value](const std::string& text) {
    const auto parsed = parse(lowered(text));
    if (!parsed)
      throw CLI::ValidationError(name, "expected " + wanted + ", but found " + excerpt(text));
    value = *parsed;  // NOLINT(bugprone-optional-value-conversion): `value` may be plain.
  };
  return app.add_option_function<std::string>(name, store, about)->type_name(shape);
}

template <class Number>
CLI::Option* add_number(CLI::App& app, const char* name, Number& number, Number least, Number most,
                        const char* about) {
  return add_parsed(app, name, "N", about, number,
                    "a whole number from " + std::to_string(least) + " to " + std::to_string(most),
                    [=](std::string_view text) {
                      const auto value = to_number<Number>(text);
                      return value && *value >= least && *value <= most ? value : std::nullopt;
                    });
}

// An option that takes any text.
CLI::Option* add_text(CLI::App& app, const char* name, const char* shape, const char* about,
                      auto& text) {
  return app.add_option(name, text, about)->type_name(shape);
}

auto named(const auto& choices) {
  return [&choices](std::string_view text) {
    const auto found = std::ranges::find(choices, text, [](auto choice) { return name(choice); });
    return found == choices.end() ? std::nullopt : std::optional(*found);
  };
}

// An option that names one of `choices`, which must outlive it.
template <class Value, class Choices>
CLI::Option* add_choice(CLI::App& app, const char* option, const char* shape,
                        const std::string& about, Value& value, const Choices& choices) {
  std::vector<std::string> names;
  names.reserve(choices.size());
  for (const auto& choice : choices) names.emplace_back(name(choice));
  return add_parsed(app, option, shape, (listed(names, "or") + about).c_str(), value,
                    listed(names, "or"), named(choices));
}

void add_batch_options(CommandLine& line, CLI::App& app);
void add_rules(CommandLine& line, CLI::App& app);
void add_inputs(CommandLine& line, CLI::App& app);

void add_solving_commands(CommandLine& line);
void add_making_commands(CommandLine& line);
void add_printing_commands(CommandLine& line);

// Both are made from the declarations, so they cannot fall behind.
std::string man_page(const CLI::App& app);
// A bash script that completes commands and options.
std::string completions(const CLI::App& app);

}  // namespace addend::cli
