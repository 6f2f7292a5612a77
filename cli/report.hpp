#pragma once

#include <functional>

#include "arguments.hpp"
#include "inputs.hpp"

namespace addend::cli {

// What a command says about one puzzle, as JSON or for people.
class Report {
 public:
  Report(const Arguments& arguments, Output& output, std::string title = {},
         const Entry* entry = nullptr)
      : json_(arguments.json), output_(output), title_(std::move(title)), entry_(entry) {}

  [[nodiscard]] bool wants_json() const { return json_; }
  [[nodiscard]] const std::string& title() const { return title_; }
  // These two are for a puzzle that was read. The heading says which game it was taken for.
  [[nodiscard]] const Entry& entry() const { return *entry_; }
  [[nodiscard]] std::string heading(std::string_view verdict = {}) const;

  void say(json::Json fields);
  void say_text(std::string_view text) { output_.out += text; }
  void warn(std::string_view message) { output_.warn(title_ + ": " + std::string(message)); }
  void save(File file) { output_.files.push_back(std::move(file)); }
  void raise(Exit exit) { output_.raise(exit); }
  void fail(const Error& error);

 private:
  bool json_;
  Output& output_;
  std::string title_;
  const Entry* entry_;
};

// Also gives the puzzle's place among those of all the inputs, from 0.
Exit for_each_entry(const Arguments& arguments, Inputs& inputs,
                    const std::function<void(const AnyAttempt&, Report&, std::uint64_t)>& work);

// Calls `work` on each puzzle that can be read from the inputs, of either game, on many threads.
Exit for_each_puzzle(const Arguments& arguments, auto work) {
  Inputs inputs(arguments.inputs);
  return for_each_entry(arguments, inputs,
                        [&](const AnyAttempt& any, Report& report, std::uint64_t /*index*/) {
                          std::visit([&](const auto& attempt) { work(attempt, report); }, any);
                        });
}

// For a command that has one thing to say.
Exit report_once(const Arguments& arguments, const std::function<void(Report&)>& tell);

// For a request that fails as a whole.
Exit refuse(const Arguments& arguments, const Error& error);

}  // namespace addend::cli
