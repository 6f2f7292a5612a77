#include <fmt/format.h>

#include <random>

#include "batch.hpp"
#include "inputs.hpp"
#include "show/made.hpp"

namespace addend::cli {
namespace {

std::string seed_of(const Arguments& arguments) {
  if (arguments.seed) return *arguments.seed;
  std::random_device device;
  return fmt::format("{:08x}{:04x}", device(), device() & 0xffff);
}

// Calls `make` with each index of the series, on many threads.
Exit for_each_index(const Arguments& arguments,
                    const std::function<void(std::uint64_t, Output&)>& make) {
  const std::uint64_t end = arguments.start + arguments.count;
  std::uint64_t next = arguments.start;
  const auto take = [&](std::size_t most) {
    std::vector<Job> jobs;
    for (; next < end && jobs.size() < most; ++next)
      jobs.emplace_back([&make, index = next](Output& output) { make(index, output); });
    return jobs;
  };
  return run_batch(take, arguments.jobs, arguments.count);
}

std::optional<Level> level_at(const Arguments& arguments, std::uint64_t index) {
  return arguments.levels[(index - arguments.start) * arguments.levels.size() / arguments.count];
}

// Sets the size, and sees that every level of the batch is on offer.
template <class Options>
Result<void> settle_options(const Arguments& arguments, Options& options) {
  options.size = arguments.size.value_or(options.size);
  for (const auto level : arguments.levels) {
    options.level = level;
    if (auto offer = check_options(options); !offer) return offer;
  }
  return {};
}

struct Layout {
  kakuro::Puzzle cells;
  std::string title;
};

Result<std::vector<Layout>> read_layouts(const std::string& file) {
  std::vector<Layout> layouts;
  Inputs inputs({file});
  while (const auto source = inputs.next()) {
    Entry entry = source->read();
    if (!entry.content) return fail(entry.content.error());
    auto* attempt = std::get_if<kakuro::Attempt>(&*entry.content);
    if (attempt == nullptr)
      return fail(ErrorCode::unreadable,
                  source->title(entry) + ": this is a Trails board, not a layout.");
    layouts.push_back({std::move(attempt->puzzle), source->title(entry)});
  }
  return layouts;
}

}  // namespace

Exit generate_kakuro(const Arguments& arguments) {
  kakuro::GenerateOptions shared{.symmetry = arguments.symmetry,
                                 .max_run = arguments.max_run,
                                 .percent_given = std::max(arguments.percent_given, 0),
                                 .minimal_givens = arguments.percent_given < 0,
                                 .seed = seed_of(arguments),
                                 .budget = arguments.budget};
  if (const auto offer = settle_options(arguments, shared); !offer)
    return refuse(arguments, offer.error());
  const auto layouts = arguments.layout ? read_layouts(*arguments.layout) : std::vector<Layout>();
  if (!layouts) return refuse(arguments, layouts.error());

  return for_each_index(arguments, [&](std::uint64_t index, Output& output) {
    thread_local kakuro::Generator generator;
    kakuro::GenerateOptions options = shared;
    options.index = index;
    options.level = level_at(arguments, index);
    const Layout* layout = layouts->empty() ? nullptr : &(*layouts)[index % layouts->size()];
    if (layout != nullptr) options.layout = layout->cells;
    Report report(arguments, output, {}, layout != nullptr ? layout->title : "");

    const auto made = generator.generate(options);
    if (made && made->grade && made->grade->level != options.level)
      output.warn(fmt::format("with its givens, puzzle {} is {} and not {}.", index,
                              name(made->grade->level), name(*options.level)));
    hand_out(made, {options.seed, index}, report);
  });
}

Exit generate_trails(const Arguments& arguments) {
  trails::GenerateOptions shared{
      .rules = arguments.rules, .seed = seed_of(arguments), .budget = arguments.work()};
  if (const auto offer = settle_options(arguments, shared); !offer)
    return refuse(arguments, offer.error());
  return for_each_index(arguments, [&](std::uint64_t index, Output& output) {
    trails::GenerateOptions options = shared;
    options.index = index;
    options.level = level_at(arguments, index);
    Report report(arguments, output);
    hand_out(trails::generate(options), {options.seed, index}, report);
  });
}

}  // namespace addend::cli
