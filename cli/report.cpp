#include "report.hpp"

#include "batch.hpp"

namespace addend::cli {

void Report::fail(const Error& error) {
  raise(exit_for(error));
  if (json_)
    say(json::write(error));
  else if (title_.empty())
    output_.warn(error.message);
  else
    warn(error.message);
}

Exit for_each_entry(const Arguments& arguments, Inputs& inputs,
                    const std::function<void(const AnyAttempt&, Report&, std::uint64_t)>& work) {
  std::uint64_t taken = 0;
  const auto job_for = [&](Source source) -> Job {
    return [&, source = std::move(source), index = taken++](Output& output) {
      const Entry entry = source.read(arguments.rules);
      // A reading error says where it is by itself.
      Report report(arguments, output, entry.id, entry.content ? source.title(entry) : "");
      if (entry.content)
        work(*entry.content, report, index);
      else
        report.fail(entry.content.error());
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

Exit refuse(const Arguments& arguments, const Error& error) {
  Output output;
  Report(arguments, output).fail(error);
  if (arguments.json) output.warn(error.message);
  return deliver(output);
}

}  // namespace addend::cli
