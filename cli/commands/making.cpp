// generate, daily and offers.

#include "addend/operations/making.hpp"

#include <atomic>
#include <random>

#include "addend/formats/links.hpp"
#include "batch.hpp"
#include "kakuro_wish.hpp"
#include "report.hpp"
#include "show/games.hpp"

namespace addend::cli {
namespace {

using operations::Origin;

std::string origin_in_words(const Origin& origin) {
  if (origin.date)
    return fmt::format("daily number {} of {}", daily_number(*origin.date),
                       write_date(*origin.date));
  const std::string words = fmt::format("seed {}, index {}", printable(origin.seed), origin.index);
  // A seed is any text, but the heading must not read back as a link.
  return find_link(in_plain_characters(words)).empty() ? words
                                                       : fmt::format("index {}", origin.index);
}

const auto& puzzle_in(const auto& made) {
  const auto& [puzzle, answer, grade] = made;
  return puzzle;
}

void hand_out(const auto& made, const Origin& origin, Report& report) {
  if (report.wants_json()) return report.say(write_made(made, origin));
  const auto& [puzzle, answer, grade] = made;
  report.say_text(fmt::format("{}, {}{}\n{}\n", show_title(puzzle),
                              grade ? level_and_score(grade->level, grade->score) + ", " : "",
                              origin_in_words(origin), show(puzzle)));
}

std::string random_seed() {
  std::random_device device;
  return fmt::format("{:08x}{:04x}", device(), device() & 0xffff);
}

template <class Generator>
Generator& of_this_thread() {
  thread_local Generator generator;
  return generator;
}

Result<void> exclude_earlier(const Arguments& arguments, auto& batch) {
  Inputs inputs(arguments.excluded);
  while (const auto source = inputs.next()) {
    const Entry entry = source->read(arguments.rules, {});
    if (!entry.content) return fail(entry.content.error());
    if (const auto done = batch.exclude(*entry.content); !done)
      return fail(done.error().code,
                  fmt::format("{}: {}", source->title(entry), done.error().message));
  }
  return {};
}

// Makes the batch on many threads. The `titles` are those of the options `in_turn`, for messages.
template <class Back>
Exit generate(const Arguments& arguments, std::vector<typename Back::Options> in_turn,
              const std::vector<std::string>& titles = {""}) {
  const std::string seed = arguments.seed.value_or(random_seed());
  for (auto& options : in_turn) {
    options.seed = seed;
    options.budget = arguments.budget;
  }
  operations::Batch<Back> batch(
      {in_turn, arguments.levels.empty() ? std::vector{in_turn[0].level} : arguments.levels,
       arguments.start, arguments.count, arguments.sizes});
  if (const auto offer = batch.check().and_then([&] { return exclude_earlier(arguments, batch); });
      !offer)
    return refuse(arguments, offer.error());

  const auto tell = [&](const auto& made, std::uint64_t index, Output& output) {
    Report report(arguments, output, titles[index % titles.size()]);
    if (!made) return report.fail(made.error());
    if (const auto level = batch.order().at(index).level;
        made->grade && made->grade->level != level && has_givens(puzzle_in(*made)))
      output.warn(fmt::format("with its givens, puzzle {} is {} and not {}.", index,
                              name(made->grade->level), name(*level)));
    hand_out(*made, {seed, index}, report);
  };
  const auto generator = of_this_thread<typename Back::Generator>;
  std::atomic<bool> ended = false;
  const auto make = [&](std::uint64_t index, Output& output) {
    auto drawn = batch.draw(index, generator());
    if (!batch.needs_settling()) return tell(drawn, index, output);
    output.in_turn.emplace_back([&, index, drawn](Output& due) {
      if (const auto made = batch.settle(drawn, index, generator())) tell(*made, index, due);
      ended = batch.ended();
    });
  };
  std::uint64_t next = batch.first();
  const auto take = [&](std::size_t most) {
    std::vector<Job> jobs;
    for (; next < batch.order().end() && jobs.size() < most && !ended; ++next)
      jobs.emplace_back(std::bind_front(make, next));
    return jobs;
  };
  return run_batch(take, arguments.jobs, batch.order().end() - next);
}

Result<Date> date_of(const Arguments& arguments) {
  if (arguments.date) return read_date(*arguments.date);
  if (arguments.at) return read_moment(*arguments.at).transform(daily_date);
  return daily_date(std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now()));
}

}  // namespace

Exit generate_kakuro(const Arguments& arguments) {
  const auto wish = kakuro_wish(arguments);
  if (!wish) return refuse(arguments, wish.error());
  deliver(wish->warnings);
  return generate<kakuro::BackEnd>(arguments, wish->in_turn, wish->titles);
}

Exit generate_trails(const Arguments& arguments) {
  return generate<trails::BackEnd>(arguments, {trails::GenerateOptions{.rules = arguments.rules}});
}

Exit daily(const Arguments& arguments) {
  const auto date = date_of(arguments);
  if (!date) return refuse(arguments, date.error());
  return report_once(arguments, [&](Report& report) {
    const auto made = daily::puzzle_on(*arguments.game, *date);
    if (!made) return report.fail(made.error());
    std::visit([&](const auto& one) { hand_out(one, {.date = *date}, report); }, *made);
  });
}

Exit offers(const Arguments& arguments) {
  return report_once(arguments, [](Report& report) {
    if (report.wants_json()) return report.say(operations::offers());
    for (const Game game : games)
      report.say_text(ask(game, [](auto back_end) { return show_offers(back_end); }));
  });
}

}  // namespace addend::cli
