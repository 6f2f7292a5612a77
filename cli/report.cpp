#include "report.hpp"

#include <fmt/format.h>

#include "batch.hpp"

namespace addend::cli {

std::string Report::heading(std::string_view verdict) const {
  const Size size = size_of(*entry_->content);
  return fmt::format("{}{}{} ({} {}x{})", title_, verdict.empty() ? "" : ": ", verdict,
                     facts(game_of(*entry_->content)).title, size.rows, size.cols);
}

void Report::say(json::Json fields) {
  if (entry_ != nullptr) fields = with_id(entry_->id, std::move(fields));
  output_.out.append(fields.text()).push_back('\n');
}

void Report::fail(const Error& error) {
  raise(exit_for(error));
  if (json_)
    say(json::write_error(error));
  else if (title_.empty())
    output_.warn(error.message);
  else if (entry_ != nullptr && error.code == ErrorCode::no_answer)
    output_.warn(heading(error.message));
  else
    warn(error.message);
}

Exit for_each_entry(const Arguments& arguments, Inputs& inputs,
                    const std::function<void(const AnyAttempt&, Report&, std::uint64_t)>& work) {
  std::uint64_t taken = 0;
  const auto job_for = [&](Source source) -> Job {
    return [&, source = std::move(source), index = taken++](Output& output) {
      const Entry entry = source.read(arguments.rules, {arguments.game});
      // A reading error says where it is by itself.
      if (!entry.content) return Report(arguments, output, {}, &entry).fail(entry.content.error());
      Report report(arguments, output, source.title(entry), &entry);
      if (!entry.warning.empty()) report.warn(entry.warning);
      work(*entry.content, report, index);
    };
  };
  const auto take = [&](std::size_t most) {
    std::vector<Job> jobs;
    for (auto source = inputs.next(); source; source = inputs.next_at_hand()) {
      jobs.push_back(job_for(std::move(*source)));
      if (jobs.size() == most) break;
    }
    return jobs;
  };
  return run_batch(take, arguments.jobs, 0);
}

Exit report_once(const Arguments& arguments, const std::function<void(Report&)>& tell) {
  Output output;
  Report report(arguments, output);
  tell(report);
  return deliver(output);
}

Exit refuse(const Arguments& arguments, const Error& error) {
  Output output;
  Report(arguments, output).fail(error);
  if (arguments.json) output.warn(error.message);
  return deliver(output);
}

}  // namespace addend::cli
