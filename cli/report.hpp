#pragma once

#include <functional>

#include "addend/json/json.hpp"
#include "arguments.hpp"

namespace addend::cli {

// What a command says about one puzzle, as JSON or for people.
class Report {
 public:
  Report(const Arguments& arguments, Output& output, Entry::Id id = {}, std::string title = {})
      : json_(arguments.json), output_(output), id_(std::move(id)), title_(std::move(title)) {}

  [[nodiscard]] bool wants_json() const { return json_; }
  [[nodiscard]] const std::string& title() const { return title_; }

  void say(json::Json fields) {
    output_.out += json::to_text(json::with_id(id_, std::move(fields))) + '\n';
  }
  void say_text(std::string_view text) { output_.out += text; }
  void warn(std::string_view message) { output_.warn(title_ + ": " + std::string(message)); }
  void raise(Exit exit) { output_.raise(exit); }
  void fail(const Error& error);

 private:
  bool json_;
  Output& output_;
  Entry::Id id_;
  std::string title_;
};

Exit for_each_entry(const Arguments& arguments,
                    const std::function<void(const AnyAttempt&, Report&)>& work);

// Calls `work` on each puzzle that can be read from the inputs, of either game, on many threads.
template <class Work>
Exit for_each_puzzle(const Arguments& arguments, Work work) {
  return for_each_entry(arguments, [&](const AnyAttempt& any, Report& report) {
    std::visit([&](const auto& attempt) { work(attempt, report); }, any);
  });
}

// For a request that fails as a whole.
Exit refuse(const Arguments& arguments, const Error& error);

}  // namespace addend::cli
