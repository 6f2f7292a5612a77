#pragma once

#include <functional>

#include "addend/json/entry.hpp"
#include "addend/json/writing.hpp"
#include "arguments.hpp"
#include "inputs.hpp"

namespace addend::cli {

// What a command says about one puzzle, as JSON or for people.
class Report {
 public:
  Report(const Arguments& arguments, Output& output, Entry::Id id = {}, std::string title = {},
         const AnyAttempt* puzzle = nullptr)
      : json_(arguments.json),
        output_(output),
        id_(std::move(id)),
        title_(std::move(title)),
        puzzle_(puzzle) {}

  [[nodiscard]] bool wants_json() const { return json_; }
  [[nodiscard]] const std::string& title() const { return title_; }
  // For a puzzle that was read, these two also say which game it was taken for.
  [[nodiscard]] std::string heading(std::string_view verdict = {}) const;
  void say_result(json::Json fields);

  void say(json::Json fields) {
    output_.out.append(json::with_id(id_, std::move(fields)).text()).push_back('\n');
  }
  void say_text(std::string_view text) { output_.out += text; }
  void warn(std::string_view message) { output_.warn(title_ + ": " + std::string(message)); }
  void save(File file) { output_.files.push_back(std::move(file)); }
  void raise(Exit exit) { output_.raise(exit); }
  void fail(const Error& error);

 private:
  bool json_;
  Output& output_;
  Entry::Id id_;
  std::string title_;
  const AnyAttempt* puzzle_;
};

// Also gives the puzzle's place among those of all the inputs, from 0.
Exit for_each_entry(const Arguments& arguments, Inputs& inputs,
                    const std::function<void(const AnyAttempt&, Report&, std::uint64_t)>& work);

// Calls `work` on each puzzle that can be read from the inputs, of either game, on many threads.
template <class Work>
Exit for_each_puzzle(const Arguments& arguments, Work work) {
  Inputs inputs(arguments.inputs);
  return for_each_entry(arguments, inputs,
                        [&](const AnyAttempt& any, Report& report, std::uint64_t /*index*/) {
                          std::visit([&](const auto& attempt) { work(attempt, report); }, any);
                        });
}

// For a request that fails as a whole.
Exit refuse(const Arguments& arguments, const Error& error);

}  // namespace addend::cli
