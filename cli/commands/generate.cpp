#include <fmt/format.h>

#include <atomic>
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

// Calls `make` with each index from `next` to the batch's end, on many threads, until `stop` is
// set.
Exit for_each_index(const Arguments& arguments, std::uint64_t next,
                    const std::function<void(std::uint64_t, Output&)>& make,
                    const std::atomic<bool>& stop = false) {
  const std::uint64_t end = arguments.start + arguments.count;
  const auto take = [&](std::size_t most) {
    std::vector<Job> jobs;
    for (; next < end && jobs.size() < most && !stop; ++next)
      jobs.emplace_back([&make, index = next](Output& output) { make(index, output); });
    return jobs;
  };
  return run_batch(take, arguments.jobs, end - next);
}

template <class Options>
Options at_index(const Arguments& arguments, Options options, std::uint64_t index) {
  options.index = index;
  options.level = level_on(arguments.levels, index, arguments.start + arguments.count);
  return options;
}

// Sets the size, and sees that every level of the batch is on offer.
template <class Options>
Result<void> settle_options(const Arguments& arguments, Options& options) {
  if (arguments.start > 0 && arguments.levels.size() > 1)
    return fail(ErrorCode::bad_option,
                "--start cannot go with a list of levels, because each puzzle's level depends on "
                "the whole batch. Give one level, or make the whole batch.");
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
    Entry entry = source->read({}, {.game = Game::kakuro, .insisted = false});
    if (!entry.content) return fail(entry.content.error());
    auto* attempt = std::get_if<kakuro::Attempt>(&*entry.content);
    if (attempt == nullptr)
      return fail(ErrorCode::unreadable,
                  source->title(entry) + ": this is a Trails board, not a layout.");
    layouts.push_back({std::move(attempt->puzzle), source->title(entry)});
  }
  return layouts;
}

template <class Generator>
Generator& of_this_thread() {
  thread_local Generator generator;
  return generator;
}

// Makes the puzzle that `options_at` gives for each index, and hands it to `report` in order.
template <class Generator, class OptionsAt, class Tell>
Exit make_batch(const Arguments& arguments, bool has_small, OptionsAt options_at, Tell report) {
  using Series = Generator::Series;
  if (!has_small)
    return for_each_index(arguments, arguments.start, [&](std::uint64_t index, Output& output) {
      const auto options = options_at(index);
      report(Series::first_draw(options, of_this_thread<Generator>()), options, output);
    });

  // A small puzzle must differ from all before it, so those before --start are made too.
  if (const auto fits = check_small_index(arguments.start + arguments.count - 1); !fits)
    return refuse(arguments, fits.error());
  Series series;
  std::atomic<bool> ended = false;
  const auto make = [&](std::uint64_t index, Output& output) {
    const auto options = options_at(index);
    output.in_turn.emplace_back(
        [&, options,
         drawn = Series::first_draw(options, of_this_thread<Generator>())](Output& due) {
          if (ended) return;
          const auto made = series.keep_new(drawn, options, of_this_thread<Generator>());
          ended = series.ended();
          if (ended || options.index >= arguments.start) report(made, options, due);
        });
  };
  return for_each_index(arguments, 0, make, ended);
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

  const auto options_at = [&](std::uint64_t index) {
    kakuro::GenerateOptions options = at_index(arguments, shared, index);
    if (!layouts->empty()) options.layout = (*layouts)[index % layouts->size()].cells;
    return options;
  };
  const bool has_small =
      layouts->empty() ? is_small(shared) : std::ranges::any_of(*layouts, [](const Layout& layout) {
        return kakuro::is_small({.layout = layout.cells});
      });
  return make_batch<kakuro::Generator>(
      arguments, has_small, options_at, [&](const auto& made, const auto& options, Output& output) {
        Report report(arguments, output, {},
                      layouts->empty() ? "" : (*layouts)[options.index % layouts->size()].title);
        if (made && made->grade && made->grade->level != options.level)
          output.warn(fmt::format("with its givens, puzzle {} is {} and not {}.", options.index,
                                  name(made->grade->level), name(*options.level)));
        hand_out(made, {options.seed, options.index}, report);
      });
}

Exit generate_trails(const Arguments& arguments) {
  trails::GenerateOptions shared{
      .rules = arguments.rules, .seed = seed_of(arguments), .budget = arguments.work()};
  if (const auto offer = settle_options(arguments, shared); !offer)
    return refuse(arguments, offer.error());
  return make_batch<trails::Generator>(
      arguments, is_small(shared),
      [&](std::uint64_t index) { return at_index(arguments, shared, index); },
      [&](const auto& made, const auto& options, Output& output) {
        Report report(arguments, output);
        hand_out(made, {options.seed, options.index}, report);
      });
}

}  // namespace addend::cli
